import { IconReceipt } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";
import type { Schemas } from "@/lib/api/models";
import { sellerPaths } from "@/lib/console-paths";
import { positiveInteger } from "@/lib/paths";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { useLotColumn } from "@/ui/console/table/lot-column";
import { useUrlFilter, useUrlParam } from "@/ui/console/use-url-filter";
import { EmptyState } from "@/ui/empty-state";
import { VehicleFacts } from "@/ui/vehicle-facts";
import type { Actor } from "../actor";
import { type Award, relist, useAwards } from "../api/awards";
import { awardActions } from "../award-actions";
import { awardColumns } from "../award-columns";
import { AwardDetails } from "../award-details";
import { AWARD_FILTERS, awardFilters } from "../award-filters";
import { DecisionDialog } from "../decision-dialog";
import styles from "../desk.module.css";
import { useDoneNotice } from "../use-done-notice";

/** Awards, each with the decisions that it allows. */
export function AwardList({ actor, tasks }: { actor: Actor; tasks?: Schemas["MoneyTasks"] }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [filter] = useUrlFilter("statut", AWARD_FILTERS);
  const [lot] = useUrlParam("lot");
  const productId = actor === "seller" ? positiveInteger(lot) : undefined;
  const list = useAwards(actor, { status: filter === "all" ? undefined : filter, productId });
  const { tabs, select } = awardFilters(t, tasks);
  const { lotColumn, lotText } = useLotColumn<Award>(({ purchase }) => purchase);
  const [asked, setAsked] = useState<{ award: Award; decision: Schemas["Decision"] }>();
  const [relisted, setRelisted] = useState<Schemas["Purchase"]>();
  const { doneNotice, showDone } = useDoneNotice();

  return (
    <>
      <LoadedTable
        label={t("sellerNav::sales")}
        list={list}
        tabs={productId ? undefined : tabs}
        selects={[productId ? { param: "lot", label: t("desk::lot"), options: [] } : select]}
        notice={doneNotice}
        columns={[lotColumn, ...awardColumns(t, actor)]}
        rowKey={({ purchase }) => purchase.transferReference}
        rowName={lotText}
        empty={<EmptyState icon={IconReceipt} title={t("deskSales::none")} text={t("deskSales::noneText")} />}
        actions={awardActions(t, actor)}
        details={(award) => (
          <AwardDetails
            actor={actor}
            award={award}
            inHistory={productId !== undefined}
            onDecide={(decision) => setAsked({ award, decision })}
            onRelist={() => setRelisted(award.purchase)}
          />
        )}
      />
      {asked && (
        <DecisionDialog
          {...asked}
          actor={actor}
          onDone={() => showDone(asked.award.purchase.productName)}
          onClose={() => setAsked(undefined)}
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
