import type { MessageKey } from "@/lib/i18n/options";

/** What becomes of a deposit if its bidder wins, and if he does not. */
export function depositRules(isForDay: boolean, isProperty: boolean): MessageKey[] {
  if (isForDay) return ["dayDeposit::ifWon", "dayDeposit::ifLost"];
  return [isProperty ? "deposit::ifWonProperty" : "deposit::ifWon", "deposit::ifLost"];
}
