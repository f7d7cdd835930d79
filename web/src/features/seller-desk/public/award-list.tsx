import { IconReceipt } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";
import type { Schemas } from "@/lib/api/models";
import { sellerPaths } from "@/lib/console-paths";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import { PagedList } from "@/ui/console/paged-list";
import { EmptyState } from "@/ui/empty-state";
import { VehicleFacts } from "@/ui/vehicle-facts";
import type { Actor } from "../actor";
import { type Award, type AwardSearch, relist, useAwards } from "../api/awards";
import { AwardCard } from "../award-card";
import { DecisionDialog } from "../decision-dialog";
import styles from "../desk.module.css";
import { useDoneNotice } from "../use-done-notice";

/** Awards, each with the decisions that it allows. */
export function AwardList({ actor, ...search }: AwardSearch & { actor: Actor }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const list = useAwards(actor, search);
  const isUnfiltered = search.status === undefined;
  const [asked, setAsked] = useState<{ award: Award; decision: Schemas["Decision"] }>();
  const [relisted, setRelisted] = useState<Schemas["Purchase"]>();
  const { doneNotice, showDone } = useDoneNotice();

  return (
    <>
      {doneNotice}
      <PagedList
        list={list}
        empty={
          <EmptyState
            icon={IconReceipt}
            title={t(isUnfiltered ? "deskSales::none" : "desk::nothingHere")}
            text={t(isUnfiltered ? "deskSales::noneText" : "desk::live")}
          />
        }
      >
        {(awards) =>
          awards.map((award) => (
            <AwardCard
              key={award.purchase.transferReference}
              actor={actor}
              award={award}
              inHistory={search.productId !== undefined}
              onDecide={(decision) => setAsked({ award, decision })}
              onRelist={() => setRelisted(award.purchase)}
            />
          ))
        }
      </PagedList>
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
