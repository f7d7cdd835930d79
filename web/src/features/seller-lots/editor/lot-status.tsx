import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useNavigate } from "react-router";
import { Countdown } from "@/features/catalogue/public/countdown";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { useDuties } from "@/features/staff/public/duties";
import { ApiError } from "@/lib/api/envelope";
import { sellerPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import { useSale } from "@/live/use-sale";
import { Button, ButtonLink } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import { REVIEWS, STAGES, StatusBadge } from "@/ui/console/status-badges";
import { discardLots } from "../api/board";
import type { EditableLot } from "../api/models";
import { FinishedActions, isOnline, WithdrawButton } from "../board/lot-actions";
import { stagePath } from "../board-paths";
import shared from "../seller-lots.module.css";

const REVIEW_TEXTS = {
  publication: "lotBoard::submitText",
  change: "lotReview::changeText",
  correction: "lotReview::correctionText",
} as const;

/** Where a saved lot stands, and what can be done with it besides editing. */
export function LotStatus({ lot }: { lot: EditableLot }) {
  const { t } = useTranslation();
  const { may } = useDuties();
  const formats = useFormats();

  const navigate = useNavigate();
  const [isDiscarding, setDiscarding] = useState(false);
  const { stage, refusalReason, awaitingReview } = lot.progress;
  const { seller } = useSellerOverview();
  const isUnpublished = stage === "draft" || stage === "review";
  const sale = useSale(lot.saleState, isOnline(stage));

  async function discard() {
    const [failure] = (await discardLots([lot])).failed;
    if (failure) throw new ApiError(409, failure);
    await navigate(stagePath("draft"), { replace: true });
  }

  return (
    <>
      <div className={shared.spread}>
        <p className={shared.actions}>
          <StatusBadge {...STAGES[stage]} />
          {!isUnpublished && (
            <span>
              <strong>{formats.money(sale.currentPrice)}</strong> ·{" "}
              {t("sale::bids", { count: sale.bidsCount })}
            </span>
          )}
          {isOnline(stage) && <Countdown sale={sale} />}
        </p>
        <div className={shared.actions}>
          <ButtonLink variant="light" size="small" to={lot.productPageUrl}>
            {t(isUnpublished ? "lotBoard::preview" : "lotBoard::view")}
          </ButtonLink>
          {isUnpublished && may("editLots") && (
            <Button variant="light" size="small" onClick={() => setDiscarding(true)}>
              {t("action::delete")}
            </Button>
          )}
          {isOnline(stage) && <WithdrawButton productId={lot.productId} name={lot.name} />}
          {stage === "finished" && (
            <FinishedActions
              sale={sale}
              progress={lot.progress}
              name={lot.name}
              canRelist={sale.outcome !== "won"}
            />
          )}
        </div>
      </div>
      {refusalReason && (
        <Callout tone="warning">
          {t(isUnpublished ? "lotBoard::refused" : "lotReview::refused", { reason: refusalReason })}
        </Callout>
      )}
      {awaitingReview && (
        <Callout tone="info" title={t(REVIEWS[awaitingReview].label)}>
          {t(REVIEW_TEXTS[awaitingReview])}
        </Callout>
      )}
      {seller.isModerated && isOnline(stage) && !awaitingReview && !lot.areTermsFrozen && (
        <p className={shared.note}>{t("lotReview::changesAreReviewed")}</p>
      )}
      {stage === "finished" && (
        <Callout tone="neutral">
          {t("console::saleEnded")} <Link to={sellerPaths.lots}>{t("lotBoard::all")}</Link>
        </Callout>
      )}
      {isDiscarding && (
        <ConfirmDialog
          title={t("lotBoard::discardTitle", { total: 1 })}
          confirm={t("action::delete")}
          action={discard}
          onClose={() => setDiscarding(false)}
        >
          <p>{t("lotBoard::discardText")}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
