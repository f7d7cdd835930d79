import { IconArrowsExchange } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { type RowAction, RowActionDialog } from "@/ui/console/table/row-action-dialog";
import { useUrlFilter } from "@/ui/console/use-url-filter";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { type Proposal, type Transfer, useTransfers } from "../api/transfers";
import { useDoneNotice } from "../use-done-notice";
import { MatchDialog } from "./match-dialog";
import { PILES, pileOf } from "./matching";
import { StatementDrop } from "./statement-drop";
import { transferActions } from "./transfer-actions";
import { payerOf, transferColumns } from "./transfer-columns";
import { TransferDetails } from "./transfer-details";
import { TransferPiles } from "./transfer-piles";

const transferKey = ({ id }: Transfer) => id;
const rankOf = (transfer: Transfer) => PILES.indexOf(pileOf(transfer));

export function TransfersPage() {
  const { t } = useTranslation();
  const formats = useFormats();
  const { money } = useSellerOverview();
  const [params, setParams] = useSearchParams();
  const [status] = useUrlFilter("statut", ["unmatched", "recorded", "ignored"]);
  const list = useTransfers(status);
  // A transfer that arrives between two pages pushes another onto both.
  const rows =
    list.rows &&
    [...new Map(list.rows.map((row) => [row.id, row])).values()].sort(
      (one, other) => rankOf(one) - rankOf(other),
    );
  const [matched, setMatched] = useState<{ transfer: Transfer; proposal?: Proposal }>();
  const [asked, setAsked] = useState<{ action: RowAction<Transfer>; rows: Transfer[] }>();
  const { doneNotice, showDone } = useDoneNotice();

  const actions = transferActions(t);
  const nameOf = (transfer: Transfer) => `${payerOf(t, transfer)} · ${formats.money(transfer.amount)}`;
  const isWaiting = status === "unmatched";
  const action = { unmatched: actions.setAside, recorded: actions.undo, ignored: actions.bringBack }[status];

  return (
    <>
      <PageHead title={t("deskTransfers::title")} intro={t("deskTransfers::intro")} />
      <StatementDrop onRead={() => params.size > 0 && setParams({})} />
      <LoadedTable
        label={t("deskTransfers::title")}
        list={{ ...list, rows }}
        tabs={{
          param: "statut",
          label: t("desk::filter"),
          options: [
            { value: "unmatched", label: t("deskTransfers::unmatched"), count: money.transfersToMatch },
            { value: "recorded", label: t("deskTransfers::recorded") },
            { value: "ignored", label: t("deskTransfers::ignored") },
          ],
        }}
        notice={
          <>
            {isWaiting && (
              <TransferPiles
                transfers={(!list.isLoadingMore && rows) || []}
                nameOf={nameOf}
                onReview={({ id }) => setParams({ detail: String(id) }, { preventScrollReset: true })}
                onSetAside={(rows) => setAsked({ action, rows })}
              />
            )}
            {doneNotice}
          </>
        }
        columns={transferColumns(t, formats, status)}
        rowKey={transferKey}
        rowName={nameOf}
        empty={
          <EmptyState
            icon={IconArrowsExchange}
            title={t(isWaiting ? "deskTransfers::none" : "desk::nothingHere")}
          />
        }
        actions={Object.values(actions)}
        details={(transfer) => (
          <TransferDetails transfer={transfer} onMatch={(proposal) => setMatched({ transfer, proposal })}>
            <Button variant="light" size="small" onClick={() => setAsked({ action, rows: [transfer] })}>
              {action.label}
            </Button>
          </TransferDetails>
        )}
      />
      {matched && (
        <MatchDialog
          {...matched}
          name={nameOf(matched.transfer)}
          onDone={showDone}
          onClose={() => setMatched(undefined)}
        />
      )}
      {asked && (
        <RowActionDialog
          {...asked}
          rowKey={transferKey}
          rowName={nameOf}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}
