import { IconReceipt } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useNavigate } from "react-router";
import type { Schemas } from "@/lib/api/models";
import { sellerPaths } from "@/lib/console-paths";
import { positiveInteger } from "@/lib/paths";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import { PagedList } from "@/ui/console/paged-list";
import { useUrlFilter, useUrlParam } from "@/ui/console/use-url-filter";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { type Award, relist, useAwards } from "./api/awards";
import { AwardCard } from "./award-card";
import { AWARD_FILTERS, AwardFilter } from "./award-filter";
import { DecisionDialog } from "./decision-dialog";
import styles from "./desk.module.css";
import { useDoneNotice } from "./use-done-notice";

export function SalesPage() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [filter, setFilter] = useUrlFilter("statut", AWARD_FILTERS);
  const productId = positiveInteger(useUrlParam("lot")[0]);
  const list = useAwards({ status: filter === "all" ? undefined : filter, productId });
  const [asked, setAsked] = useState<{ award: Award; decision: Schemas["Decision"] }>();
  const [relisted, setRelisted] = useState<Schemas["Purchase"]>();
  const { doneNotice, showDone } = useDoneNotice();

  return (
    <>
      <PageHead title={t("sellerNav::sales")} intro={t("deskSales::intro")} />
      {productId ? (
        <p>
          {t("desk::oneLot", { productId })} <Link to={sellerPaths.sales}>{t("desk::showAll")}</Link>
        </p>
      ) : (
        <AwardFilter value={filter} onChange={setFilter} />
      )}
      {doneNotice}
      <PagedList
        list={list}
        empty={
          <EmptyState
            icon={IconReceipt}
            title={t(filter === "all" ? "deskSales::none" : "desk::nothingHere")}
            text={t(filter === "all" ? "deskSales::noneText" : "desk::live")}
          />
        }
      >
        {(awards) =>
          awards.map((award) => (
            <AwardCard
              key={award.purchase.transferReference}
              award={award}
              inHistory={productId !== undefined}
              onDecide={(decision) => setAsked({ award, decision })}
              onRelist={() => setRelisted(award.purchase)}
            />
          ))
        }
      </PagedList>
      {asked && (
        <DecisionDialog
          {...asked}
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
          <strong className={styles.quote}>{relisted.productName}</strong>
          <p>{t("deskSales::relistText")}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
