import { IconBasket } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { sellerPaths } from "@/lib/console-paths";
import { positiveInteger } from "@/lib/paths";
import { ButtonLink } from "@/ui/button";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { type RowAction, RowActionDialog } from "@/ui/console/table/row-action-dialog";
import { useUrlFilter, useUrlParam } from "@/ui/console/use-url-filter";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { type Basket, remindOfBaskets, useBaskets } from "../api/baskets";
import { REMINDER_REFUSALS } from "../award-wording";
import { OneBuyerDialog } from "../one-buyer-dialog";
import { destinationOf } from "../transfers/matching";
import { TypedTransferDialog } from "../transfers/typed-transfer-dialog";
import { useDoneNotice } from "../use-done-notice";
import { useServerNow } from "../use-server-now";
import { basketColumns } from "./basket-columns";
import { BasketDetails } from "./basket-details";
import { isOverdue } from "./basket-look";

const basketKey = ({ id }: Basket) => id;
const basketName = ({ buyerName, title }: Basket) => `${buyerName} · ${title}`;
const isDue = ({ amountDue }: Basket) => amountDue > 0;

export function BasketsPage() {
  const { t } = useTranslation();
  const nowMs = useServerNow();
  const [tab] = useUrlFilter("statut", ["all", "due", "overdue"]);
  const saleDayId = positiveInteger(useUrlParam("journee")[0]);
  const list = useBaskets({ isDue: tab === "all" ? undefined : true, saleDayId });
  const rows = tab === "overdue" ? list.rows?.filter((basket) => isOverdue(basket, nowMs)) : list.rows;
  const [paid, setPaid] = useState<{ baskets: Basket[]; clear?(): void }>();
  const [reminded, setReminded] = useState<Basket>();
  const { doneNotice, showDone } = useDoneNotice();

  const remind: RowAction<Basket> = {
    label: t("deskMoney::remind"),
    text: t("deskMoney::remindText"),
    appliesTo: isDue,
    amountOf: ({ amountDue }) => amountDue,
    runAll: remindOfBaskets,
    words: REMINDER_REFUSALS,
  };
  const payer = paid?.baskets[0];

  return (
    <>
      <PageHead title={t("deskBaskets::title")} intro={t("deskBaskets::intro")}>
        <ButtonLink variant="light" size="small" to={sellerPaths.transfers}>
          {t("deskBankFile::choose")}
        </ButtonLink>
      </PageHead>
      <LoadedTable
        label={t("deskBaskets::title")}
        list={{ ...list, rows }}
        tabs={{
          param: "statut",
          label: t("desk::filter"),
          options: [
            { value: "all", label: t("desk::all") },
            { value: "due", label: t("awardStatus::awaitingPayment") },
            { value: "overdue", label: t("deskBaskets::overdue") },
          ],
        }}
        notice={doneNotice}
        columns={basketColumns(t, nowMs)}
        rowKey={basketKey}
        rowName={basketName}
        empty={
          <EmptyState icon={IconBasket} title={t(tab === "all" ? "deskSales::none" : "desk::nothingHere")} />
        }
        actions={[
          {
            label: t("deskTransfers::type"),
            appliesTo: isDue,
            open: (baskets, clear) => setPaid({ baskets: baskets.filter(isDue), clear }),
          },
          remind,
        ]}
        details={(basket) => (
          <BasketDetails
            basket={basket}
            nowMs={nowMs}
            onTransfer={() => setPaid({ baskets: [basket] })}
            onRemind={() => setReminded(basket)}
          />
        )}
      />
      {paid &&
        (payer && paid.baskets.every(({ buyerId }) => buyerId === payer.buyerId) ? (
          <TypedTransferDialog
            buyerName={payer.buyerName}
            references={paid.baskets.map(({ reference }) => reference)}
            to={destinationOf(paid.baskets)}
            onDone={(subject) => {
              paid.clear?.();
              showDone(subject);
            }}
            onClose={() => setPaid(undefined)}
          />
        ) : (
          <OneBuyerDialog title={t("deskTransfers::type")} onClose={() => setPaid(undefined)} />
        ))}
      {reminded && (
        <RowActionDialog
          action={remind}
          rows={[reminded]}
          rowKey={basketKey}
          rowName={basketName}
          onClose={() => setReminded(undefined)}
        />
      )}
    </>
  );
}
