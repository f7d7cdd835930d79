import { IconReceipt } from "@tabler/icons-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";
import type { Schemas } from "@/lib/api/models";
import { sellerPaths } from "@/lib/console-paths";
import { positiveInteger } from "@/lib/paths";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { useLotColumn } from "@/ui/console/table/lot-column";
import { RowActionDialog } from "@/ui/console/table/row-action-dialog";
import { useUrlFilter, useUrlParam } from "@/ui/console/use-url-filter";
import { EmptyState } from "@/ui/empty-state";
import { VehicleFacts } from "@/ui/vehicle-facts";
import type { Actor } from "../actor";
import { type Award, relist, useAwards } from "../api/awards";
import { awardActions, reminderAction } from "../award-actions";
import { awardColumns } from "../award-columns";
import { AwardDetails } from "../award-details";
import { AWARD_FILTERS, awardFilters } from "../award-filters";
import { DecisionDialog } from "../decision-dialog";
import styles from "../desk.module.css";
import { ExemptionDialog } from "../exemption-dialog";
import { LotsTransferDialog, LotTransferDialog } from "../transfers/lots-transfer-dialog";
import { useDoneNotice } from "../use-done-notice";

/** An accepted lot is invoiced by a job, most often within this time. */
const INVOICING_MS = 1500;

const awardKey = ({ purchase, buyer }: Award) => `${purchase.productId}-${buyer.clientId}`;

/** Awards, each with the decisions that it allows. */
export function AwardList({ actor, tasks }: { actor: Actor; tasks?: Schemas["MoneyTasks"] }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [filter] = useUrlFilter("statut", AWARD_FILTERS);
  const [lot] = useUrlParam("lot");
  const productId = actor === "seller" ? positiveInteger(lot) : undefined;
  const saleDayId = positiveInteger(useUrlParam("journee")[0]);
  const basketId = positiveInteger(useUrlParam("panier")[0]);
  const list = useAwards(actor, {
    status: filter === "all" ? undefined : filter,
    productId,
    saleDayId,
    basketId,
  });
  const { rows = [], refetch } = list;
  const { tabs, select } = awardFilters(t, tasks);
  // A row is about one lot, never about its whole day.
  const { lotColumn, lotText } = useLotColumn<Award>(({ purchase }) => ({ ...purchase, saleDay: null }));
  const [asked, setAsked] = useState<{ award: Award; decision: Schemas["Decision"] }>();
  const [relisted, setRelisted] = useState<Schemas["Purchase"]>();
  const [several, setSeveral] = useState<{
    awards: Award[];
    task: "transfer" | "exemption";
    clear?(): void;
  }>();
  const [reminded, setReminded] = useState<Award>();
  const { doneNotice, showDone } = useDoneNotice();

  const preparing = rows.filter(({ purchase }) => purchase.status === "preparing").length;
  useEffect(() => {
    if (preparing === 0) return;
    const timer = setTimeout(() => refetch(), INVOICING_MS);
    return () => clearTimeout(timer);
  }, [preparing, refetch]);

  const forOneBuyer = (
    task: "transfer" | "exemption",
    label: string,
    appliesTo: (award: Award) => boolean,
  ) => ({
    label,
    appliesTo,
    open: (awards: Award[], clear: () => void) =>
      setSeveral({ awards: awards.filter(appliesTo), task, clear }),
  });
  const sellersOwn = [
    forOneBuyer("transfer", t("deskDecision::transferReceived"), ({ purchase }) => purchase.amountDue > 0),
    forOneBuyer("exemption", t("deskVat::title"), ({ exemptionGrounds }) => exemptionGrounds.length > 0),
  ];
  const SeveralDialog = several?.task === "transfer" ? LotsTransferDialog : ExemptionDialog;
  const AskedDialog =
    actor === "seller" && asked?.decision === "transfer_received" ? LotTransferDialog : DecisionDialog;

  return (
    <>
      <LoadedTable
        label={t("sellerNav::sales")}
        list={list}
        tabs={productId ? undefined : tabs}
        selects={[productId ? { param: "lot", label: t("desk::lot"), options: [] } : select]}
        notice={doneNotice}
        columns={[lotColumn, ...awardColumns(t, { actor, rows, basketId })]}
        rowKey={awardKey}
        rowName={lotText}
        empty={<EmptyState icon={IconReceipt} title={t("deskSales::none")} text={t("deskSales::noneText")} />}
        actions={[...awardActions(t, actor), ...(actor === "seller" ? sellersOwn : [])]}
        details={(award) => (
          <AwardDetails
            actor={actor}
            award={award}
            inHistory={productId !== undefined}
            onDecide={(decision) => setAsked({ award, decision })}
            onRemind={() => setReminded(award)}
            onExempt={() => setSeveral({ awards: [award], task: "exemption" })}
            onRelist={() => setRelisted(award.purchase)}
          />
        )}
      />
      {asked && (
        <AskedDialog
          {...asked}
          actor={actor}
          onDone={() => showDone(asked.award.purchase.productName)}
          onClose={() => setAsked(undefined)}
        />
      )}
      {several && (
        <SeveralDialog
          awards={several.awards}
          onDone={(subject) => {
            several.clear?.();
            showDone(subject);
          }}
          onClose={() => setSeveral(undefined)}
        />
      )}
      {reminded && (
        <RowActionDialog
          action={reminderAction(t)}
          rows={[reminded]}
          rowKey={awardKey}
          rowName={lotText}
          onClose={() => setReminded(undefined)}
        />
      )}
      {relisted && (
        <ConfirmDialog
          title={t("deskSales::relist")}
          confirm={t("deskSales::relist")}
          action={() =>
            relist(relisted.productId).then((draft) => navigate(sellerPaths.lot(draft.productId)))
          }
          onClose={() => setRelisted(undefined)}
        >
          <div className={styles.quote}>
            <strong>{relisted.productName}</strong>
            <VehicleFacts vehicle={relisted.vehicle} />
          </div>
          <p>{t("deskSales::relistText")}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
