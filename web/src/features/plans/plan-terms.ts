/** What its owner decides of a plan. Amounts are in euros, and only the budget includes fees. */
export interface PlanTerms {
  lots: { productId: number; maximum: number }[];
  quantity: number;
  budget?: number;
}

export const FEWEST_LOTS = 2;
export const MOST_LOTS = 100;
