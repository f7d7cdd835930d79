import type { MessageKey } from "@/lib/i18n/options";
import { parseAmount } from "@/lib/money/parse-amount";
import { parseWholeNumber } from "@/lib/parse-whole-number";
import { FEWEST_LOTS, MOST_LOTS, type PlanTerms } from "../plan-terms";

// This file turns a plan into what its form holds, and the form back into terms or problems.

export interface PlanValues {
  quantity: string;
  /** For each lot that has none of its own. */
  maximum: string;
  budget: string;
  /** The ticked lots by id, each with its own maximum or a blank. */
  lots: Record<number, string>;
}

export interface PlanProblems {
  quantity?: MessageKey;
  maximum?: MessageKey;
  budget?: MessageKey;
  selection?: MessageKey;
  lots: Record<number, MessageKey>;
}

export const blankValues = (productIds: number[]): PlanValues => ({
  quantity: "1",
  maximum: "",
  budget: "",
  lots: Object.fromEntries(productIds.map((productId) => [productId, ""])),
});

/** The maximum that most lots share becomes the common one. */
export function valuesOf({ lots, quantity, budget }: PlanTerms, culture: string): PlanValues {
  const text = (euros: number | undefined) => euros?.toLocaleString(culture, { useGrouping: false }) ?? "";
  const shares = (euros: number) => lots.filter(({ maximum }) => maximum === euros).length;
  // The order of the lots changes as sales are extended, so it must not break a tie.
  const [common] = lots.map(({ maximum }) => maximum).sort((a, b) => shares(b) - shares(a) || a - b);
  return {
    quantity: String(quantity),
    maximum: text(common),
    budget: text(budget),
    lots: Object.fromEntries(
      lots.map(({ productId, maximum }) => [productId, maximum === common ? "" : text(maximum)]),
    ),
  };
}

/** Ticks or unticks lots. One that was ticked already keeps its maximum. */
export function withTicks(values: PlanValues, productIds: number[], ticked: boolean): PlanValues {
  const lots = { ...values.lots };
  for (const productId of productIds) {
    if (ticked) lots[productId] ??= "";
    else delete lots[productId];
  }
  return { ...values, lots };
}

/** The terms are null while there is any problem. */
export function readValues(
  values: PlanValues,
  culture: string,
): { terms: PlanTerms | null; problems: PlanProblems } {
  const problems: PlanProblems = { lots: {} };
  const ticked = Object.entries(values.lots);
  if (ticked.length < FEWEST_LOTS || ticked.length > MOST_LOTS)
    problems.selection = "planForm::selectionProblem";

  const quantity = parseWholeNumber(values.quantity, culture) ?? 0;
  if (quantity < 1 || (!problems.selection && quantity > ticked.length))
    problems.quantity = "planError::quantity";

  const budget = parseAmount(values.budget, culture) ?? undefined;
  if (values.budget.trim() && !budget) problems.budget = "bid::unreadable";

  const common = parseAmount(values.maximum, culture);
  const isCommonNeeded = ticked.some(([, own]) => !own.trim());
  if (!common && (isCommonNeeded || values.maximum.trim())) problems.maximum = "bid::unreadable";

  const lots = ticked.map(([id, own]) => {
    const maximum = own.trim() ? parseAmount(own, culture) : common;
    if (own.trim() && !maximum) problems.lots[Number(id)] = "bid::unreadable";
    return { productId: Number(id), maximum: maximum ?? 0 };
  });

  const { lots: ofLots, ...others } = problems;
  const isSound = Object.keys({ ...ofLots, ...others }).length === 0;
  return { terms: isSound ? { lots, quantity, budget } : null, problems };
}
