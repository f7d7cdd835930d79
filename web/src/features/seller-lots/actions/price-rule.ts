import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { parseAmount } from "@/lib/money/parse-amount";

export const PRICE_MODES = {
  lowerPercent: "lotAction::lowerPercent",
  raisePercent: "lotAction::raisePercent",
  subtract: "lotAction::subtract",
  add: "lotAction::add",
  set: "lotAction::set",
} as const satisfies Record<string, MessageKey>;

export const BLANK_PRICES = { mode: "lowerPercent", amount: "", roundTo: "", reserve: "follow" };
export type PriceValues = typeof BLANK_PRICES;

export const isPercent = (mode: string) => mode === "lowerPercent" || mode === "raisePercent";

/** Undefined while no amount is typed, and null for one that makes no rule. */
export function priceRuleOf(
  { mode, amount, roundTo }: PriceValues,
  culture: string,
): Schemas["PriceRule"] | null | undefined {
  if (!amount.trim()) return undefined;
  const figure = parseAmount(isPercent(mode) ? amount.replace(/%\s*$/, "") : amount, culture);
  if (figure === null) return null;
  if (mode === "set") return { set: figure };
  const rounding = roundTo ? { roundTo: Number(roundTo) } : {};
  if (mode === "lowerPercent") return figure <= 99 ? { percent: -figure, ...rounding } : null;
  if (mode === "raisePercent") return figure <= 1000 ? { percent: figure, ...rounding } : null;
  return mode === "add" ? { add: figure, ...rounding } : { subtract: figure, ...rounding };
}

export function priceProblem(values: PriceValues, culture: string): MessageKey | undefined {
  if (priceRuleOf(values, culture) !== null) return undefined;
  return isPercent(values.mode) ? "lotAction::badPercent" : "lotProblem::amount";
}

/** A reserve cannot follow a price that is set outright: it would become that price. */
export function reserveRuleOf({ mode, reserve }: PriceValues): Schemas["ReserveRule"] {
  if (reserve === "remove") return "remove";
  return reserve === "follow" && mode !== "set" ? "follow" : "keep";
}

export const repricingOf = (values: PriceValues, culture: string): Schemas["Repricing"] => ({
  startPrice: priceRuleOf(values, culture),
  reserve: reserveRuleOf(values),
});
