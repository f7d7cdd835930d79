import { useQueryClient } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { authorizationBar } from "@/features/bidding/public/bid-access";
import { awardStep } from "@/features/payment/public/award-steps";
import { CancelVisitButton } from "@/features/visits/public/cancel-visit-button";
import type { Purchase } from "@/lib/api/models";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useFormats } from "@/lib/i18n/use-formats";
import { paths } from "@/lib/paths";
import { useSale } from "@/live/use-sale";
import { useServerTime } from "@/live/use-server-time";
import type { PropertySale } from "./api/use-my-sales";
import styles from "./property-steps.module.css";

/** How far the buyer has come with a property: the visit, his file, the bidding and the seller's decision. */
export function PropertySteps({ row, purchase }: { row: PropertySale; purchase: Purchase | undefined }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  const { visit, authorization, standing } = row;
  const awardStatus = purchase?.status ?? row.awardStatus;
  const { productId, status } = useSale(row.saleState);
  const over = status === "Finished";
  const visitToCome = useServerTime(
    (nowMs) => nowMs !== null && visit !== null && Date.parse(visit.startDate) > nowMs,
  );
  const bar = authorizationBar(authorization);
  const lotPath = row.saleCardModel.productPageUrl;
  const noAward = over ? "property::noDecision" : "property::afterClose";

  return (
    <dl className={styles.steps}>
      <div>
        <dt>{t("property::visit")}</dt>
        <dd>
          {visit ? formats.dateTime(visit.startDate) : t("property::noVisit")}
          {!over && (
            <Link to={paths.visit(productId)}>{t(visitToCome ? "action::change" : "property::book")}</Link>
          )}
          {visitToCome && (
            <CancelVisitButton
              productId={productId}
              onCancelled={() => refresh(queryClient, keys.mySales("realEstate"))}
            />
          )}
        </dd>
      </div>
      <div>
        <dt>{t("property::file")}</dt>
        <dd>
          {t(bar?.reason ?? (authorization.status === "None" ? "property::noFile" : "news::authorized"))}
          {!over && bar?.remedy && <Link to={lotPath}>{t(bar.remedy.label)}</Link>}
        </dd>
      </div>
      <div>
        <dt>{t("property::bidding")}</dt>
        <dd>
          {standing.maximum === null
            ? t("property::noBid")
            : t("myBids::maximum", { amount: formats.money(standing.maximum) })}
          {!over && standing.refusal === "deposit_required" && (
            <Link to={lotPath}>{t("deposit::leave")}</Link>
          )}
        </dd>
      </div>
      <div>
        <dt>{t("property::decision")}</dt>
        <dd>
          {t(awardStatus ? awardStep({ status: awardStatus, isProperty: true }).label : noAward)}
          {purchase && (
            <Link to={paths.payment(purchase.sellerId, productId)}>
              {t(awardStep(purchase).action ?? "purchases::open")}
            </Link>
          )}
        </dd>
      </div>
    </dl>
  );
}
