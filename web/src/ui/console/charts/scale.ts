const MOST_STEPS = 4;

/** Round whole marks from zero to the first that reaches `highest`. */
export function axisMarks(highest: number): number[] {
  const least = Math.max(1, highest / MOST_STEPS);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const steps = Math.max(1, Math.ceil(highest / step));
  return Array.from({ length: steps + 1 }, (_, index) => index * step);
}

/** As a CSS length. What is not nothing stays visible, however small. */
export const lengthOf = (value: number, full: number): string =>
  value > 0 ? `max(2px, ${(100 * value) / full}%)` : "0";
