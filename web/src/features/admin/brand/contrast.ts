/** The site's ground, against which the server measures a colour. */
const GROUND = "#f8f6f1";
export const LEAST_CONTRAST = 4.5;

/** Reads a colour as people copy it, with or without its `#`. Null unless it has six digits. */
export function parseColour(text: string): string | null {
  const digits = /^#?([\da-f]{6})$/i.exec(text.trim())?.[1];
  return digits ? `#${digits.toLowerCase()}` : null;
}

function luminance(colour: string): number {
  const channel = (start: number) => {
    const value = Number.parseInt(colour.slice(start, start + 2), 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5);
}

/** WCAG's ratio with the ground. It is rounded down, so that a colour that fails never reads 4.5. */
export function contrastOf(colour: string): number {
  const [own, ground] = [luminance(colour) + 0.05, luminance(GROUND) + 0.05];
  return Math.floor(100 * Math.max(own / ground, ground / own)) / 100;
}
