import { must } from "./fault";
import { cents, fields, flag, hash, listOf, oneOf, orNull, text, time, whole } from "./fields";

export type Terms = ReturnType<typeof readTerms>;

export function readTerms(value: unknown) {
  const terms = fields(value);
  const steps = listOf(terms.steps, fields).map(({ from, step }) => ({
    from: cents(from),
    step: cents(step),
  }));
  must(
    steps.length > 0 && steps.every(({ from }, rung) => from > (steps[rung - 1]?.from ?? -1)),
    "malformed",
  );
  return {
    openingPrice: cents(terms.openingPrice),
    start: time(terms.start),
    end: time(terms.end),
    steps,
    slidingMs: whole(terms.slidingMs),
    reserve: orNull(terms.reserve, readReserve),
    professionalsOnly: flag(terms.professionalsOnly),
    deposit: orNull(terms.deposit, cents),
    needsAuthorization: flag(terms.needsAuthorization),
    vatRegime: text(terms.vatRegime),
    awardMode: oneOf(terms.awardMode, ["automatic", "seller"]),
    legalMode: text(terms.legalMode),
  };
}

function readReserve(value: unknown) {
  const reserve = fields(value);
  const [amount, commitment] = [orNull(reserve.amount, cents), orNull(reserve.commitment, hash)];
  must((amount === null) !== (commitment === null), "malformed");
  return { amount, commitment };
}

/** `readTerms` gives the fields in one order, and only those that the format names. */
export const areSameTerms = (one: Terms, other: Terms): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** A price plus the step at that price. */
export function next({ steps }: Terms, price: number): number {
  const rung = steps.findLast(({ from }) => from <= price) ?? steps[0];
  return price + (rung?.step ?? 0);
}
