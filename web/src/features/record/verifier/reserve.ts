import { fail } from "./fault";

/** The amounts in (above, upTo], which the reserve is not. */
interface Exclusion {
  above: number;
  upTo: number;
  line: number;
}

/** Gathers what the lines say of the reserve, which only all of them together can contradict. */
export class ReserveClues {
  private readonly exclusions: Exclusion[] = [];

  constructor(private readonly currentLine: () => number) {}

  is(amount: number): void {
    this.isNotIn(-Infinity, amount - 1);
    this.isNotIn(amount, Infinity);
  }

  isNotIn(above: number, upTo: number): void {
    if (above < upTo) this.exclusions.push({ above, upTo, line: this.currentLine() });
  }

  checkKnown(reserve: number): void {
    const broken = this.exclusions.find(({ above, upTo }) => above < reserve && reserve <= upTo);
    if (broken) fail("reserve", { line: broken.line });
  }

  checkHidden(openingPrice: number): void {
    let least = openingPrice;
    // Subtracting one infinite bound from another would not give an order.
    const rising = this.exclusions.toSorted((a, b) => Number(a.above > b.above) - Number(a.above < b.above));
    for (const { above, upTo } of rising) if (above < least) least = Math.max(least, upTo + 1);
    if (least === Infinity) fail("reserve");
  }
}
