import type { TFunction } from "i18next";
import type { RowAction } from "@/ui/console/table/row-action-dialog";
import { outcomesOf } from "../api/tally";
import { ignoreTransfers, matchTransfers, type Transfer, undoTransfer } from "../api/transfers";
import { destinationOf, MATCH_REFUSALS, pileOf } from "./matching";

const idOf = ({ id }: Transfer) => [id];
const amountOf = ({ amount }: Transfer) => amount;

/** Records each of these as its best proposal says. */
export async function recordAsProposed(transfers: Transfer[]) {
  const matches = transfers.flatMap(({ id, proposals: [best] }) =>
    best ? [{ transferId: id, to: destinationOf(best.baskets) }] : [],
  );
  return outcomesOf(await matchTransfers(matches), idOf);
}

export function transferActions(t: TFunction) {
  return {
    record: {
      label: t("deskTransfers::recordSure"),
      text: t("deskMatch::exactEffect"),
      appliesTo: (transfer) => pileOf(transfer) === "sure",
      amountOf,
      runAll: recordAsProposed,
      words: MATCH_REFUSALS,
    },
    setAside: {
      label: t("deskTransfers::setAside"),
      text: t("deskTransfers::setAsideText"),
      appliesTo: ({ status }) => status === "unmatched",
      amountOf,
      runAll: async (transfers) => outcomesOf(await ignoreTransfers(transfers, true), idOf),
    },
    bringBack: {
      label: t("deskTransfers::bringBack"),
      appliesTo: ({ status }) => status === "ignored",
      amountOf,
      runAll: async (transfers) => outcomesOf(await ignoreTransfers(transfers, false), idOf),
    },
    undo: {
      label: t("deskTransfers::undo"),
      text: t("deskTransfers::undoText"),
      appliesTo: ({ status }) => status === "recorded",
      amountOf,
      run: ({ id }) => undoTransfer(id),
      words: { conflict: "deskTransfers::cannotUndo" },
    },
  } satisfies Record<string, RowAction<Transfer>>;
}
