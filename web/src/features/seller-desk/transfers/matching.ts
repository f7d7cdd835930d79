// What the server's proposals mean for whoever reads them.

import type { MessageKey } from "@/lib/i18n/options";
import { toCents, toEuros } from "@/lib/money/cents";
import type { ErrorWords } from "@/ui/console/failure";
import { sumEuros } from "@/ui/console/table/query-rows";
import type { Basket } from "../api/baskets";
import type { Destination, Proposal, Transfer } from "../api/transfers";

/** In the order in which they are listed. */
export const PILES = ["doubtful", "sure", "unknown"] as const;
export type Pile = (typeof PILES)[number];

export function pileOf({ proposals: [best] }: Pick<Transfer, "proposals">): Pile {
  if (!best) return "unknown";
  return best.isSure ? "sure" : "doubtful";
}

export const destinationOf = (baskets: Pick<Basket, "id" | "amountDue">[]): Destination => ({
  basketIds: baskets.map(({ id }) => id),
  expectedDue: sumEuros(baskets.map(({ amountDue }) => amountDue)),
});

/** How a transfer compares with what is due, and by how much it differs. */
export function gapOf(amount: number, due: number) {
  const cents = toCents(amount) - toCents(due);
  const by = toEuros(Math.abs(cents));
  if (due === 0) return { kind: "nothingDue", by } as const;
  if (cents === 0) return { kind: "exact", by } as const;
  return { kind: cents < 0 ? "short" : "over", by } as const;
}

const GAPS = {
  short: "deskMatch::short",
  over: "deskMatch::over",
  nothingDue: "deskMatch::nothingDue",
} as const;

/** Why a proposal is not sure, the gravest reason first. A gap's words take its `by` as their amount. */
export function doubtsAbout(amount: number, proposal: Omit<Proposal, "baskets">): MessageKey[] {
  const { grounds, isSure, mayBeDuplicate, amountDue } = proposal;
  if (isSure) return [];
  const { kind } = gapOf(amount, amountDue);
  const doubts: MessageKey[] = mayBeDuplicate ? ["deskMatch::duplicate"] : [];
  if (kind !== "exact") doubts.push(GAPS[kind]);
  if (!grounds.includes("reference") && !grounds.includes("invoice_number")) {
    if (!grounds.includes("name")) doubts.push("deskMatch::amountOnly");
    else doubts.push(kind === "exact" ? "deskMatch::noReference" : "deskMatch::nameOnly");
  }
  return doubts.length > 0 ? doubts : ["deskMatch::ambiguous"];
}

export const MATCH_REFUSALS: ErrorWords = { conflict: "deskTransfers::conflict" };
