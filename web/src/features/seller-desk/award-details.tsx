import { useTranslation } from "react-i18next";
import { ContactCard } from "@/features/staff/public/contact-card";
import { useDuties } from "@/features/staff/public/duties";
import type { Schemas } from "@/lib/api/models";
import { sellerPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import { withQuery } from "@/lib/paths";
import { Button, ButtonLink } from "@/ui/button";
import layout from "@/ui/console/console.module.css";
import { DownloadButton } from "@/ui/console/download-button";
import { AWARD_STATUSES, StatusBadge } from "@/ui/console/status-badges";
import type { Actor } from "./actor";
import { type Award, requestInvoice, requestMinutes } from "./api/awards";
import { AwardSituation } from "./award-situation";
import { decisionWords, termsOf } from "./award-wording";
import { CostLines } from "./cost-lines";
import styles from "./desk.module.css";
import { LotLink } from "./lot-link";

const FORWARD: Schemas["Decision"][] = [
  "accept",
  "transfer_received",
  "second_chance",
  "return_received",
  "refund_sent",
];

interface Props {
  actor: Actor;
  award: Award;
  /** Whether the lot's earlier awards are shown too. */
  inHistory: boolean;
  onDecide(decision: Schemas["Decision"]): void;
  onRelist(): void;
}

export function AwardDetails({ actor, award, inHistory, onDecide, onRelist }: Props) {
  const { t } = useTranslation();
  const { may } = useDuties();
  const { money, culture, day } = useFormats();
  const { purchase, decisions, runnerUpPrice } = award;
  const isSeller = actor === "seller";
  const canRelist = isSeller && may("editLots") && award.canRelist;
  const { productId, status, origin } = purchase;

  return (
    <>
      <div className={layout.spread}>
        <div className={layout.row}>
          <StatusBadge {...AWARD_STATUSES[status]} />
          {origin === "under_reserve" && <StatusBadge tone="neutral" label="deskSales::underReserve" />}
          {origin === "runner_up" && <StatusBadge tone="neutral" label="deskSales::runnerUp" />}
          {origin === "after_sale" && <StatusBadge tone="neutral" label="deskOffers::afterSale" />}
        </div>
        <LotLink productId={productId} actor={actor} />
      </div>
      <p className={layout.note}>
        {[!isSeller && purchase.sellerName, award.reference, day(purchase.date)].filter(Boolean).join(" · ")}
      </p>
      <AwardSituation award={award} />
      {(decisions.length > 0 || canRelist) && (
        <div className={layout.row}>
          {isSeller && may("handOver") && status === "paid" && (
            <ButtonLink variant="dark" size="small" to={sellerPaths.pickUps}>
              {t("deskPickUps::check")}
            </ButtonLink>
          )}
          {decisions.map((decision) => (
            <Button
              key={decision}
              variant={FORWARD.includes(decision) ? "dark" : "light"}
              size="small"
              onClick={() => onDecide(decision)}
            >
              {t(decisionWords(decision, purchase).label, {
                price: money(runnerUpPrice ?? purchase.cost.price),
              })}
            </Button>
          ))}
          {canRelist && (
            <Button variant="light" size="small" onClick={onRelist}>
              {t("deskSales::relist")}
            </Button>
          )}
        </div>
      )}
      <CostLines purchase={purchase} />
      <div className={layout.lines}>
        <h3 className={styles.caption}>{t(termsOf(purchase).party)}</h3>
        <ContactCard contact={award.buyer} />
      </div>
      <div className={styles.foot}>
        {purchase.invoices.map(({ id, number, isCreditNote }) => (
          <DownloadButton key={id} fileName={`${number}.pdf`} request={() => requestInvoice(id)}>
            {t(isCreditNote ? "deskSales::creditNote" : "deskSales::invoice", { number })}
          </DownloadButton>
        ))}
        {isSeller && (
          <DownloadButton fileName={`${productId}.pdf`} request={() => requestMinutes(productId, culture)}>
            {t("deskSales::minutes")}
          </DownloadButton>
        )}
        {isSeller && origin === "runner_up" && !inHistory && (
          <ButtonLink variant="light" size="small" to={withQuery(sellerPaths.sales, { lot: productId })}>
            {t("deskSales::history")}
          </ButtonLink>
        )}
      </div>
    </>
  );
}
