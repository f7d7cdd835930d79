import { useTranslation } from "react-i18next";
import { ContactCard } from "@/features/staff/public/contact-card";
import { useDuties } from "@/features/staff/public/duties";
import { SignedFilesButton } from "@/features/staff/public/signed-files";
import type { Schemas } from "@/lib/api/models";
import { adminPaths, sellerPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import { withQuery } from "@/lib/paths";
import { Button, ButtonLink } from "@/ui/button";
import layout from "@/ui/console/console.module.css";
import { DownloadButton } from "@/ui/console/download-button";
import { StatusBadge } from "@/ui/console/status-badges";
import type { Actor } from "./actor";
import { type Award, requestMinutes } from "./api/awards";
import { AwardSituation } from "./award-situation";
import { awardLook, decisionWords, termsOf } from "./award-wording";
import { CostLines } from "./cost-lines";
import styles from "./desk.module.css";
import { InvoiceList } from "./invoice-list";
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
  onRemind(): void;
  onExempt(): void;
  onRelist(): void;
}

export function AwardDetails({ actor, award, inHistory, onDecide, onRemind, onExempt, onRelist }: Props) {
  const { t } = useTranslation();
  const { may } = useDuties();
  const { money, culture, day } = useFormats();
  const { purchase, decisions, runnerUpPrice } = award;
  const isSeller = actor === "seller";
  const canRelist = isSeller && may("editLots") && award.canRelist;
  const canRemind = isSeller && award.canRemind;
  const canExempt = isSeller && award.exemptionGrounds.length > 0;
  const { productId, status, origin, saleDay, basketId } = purchase;

  return (
    <>
      <div className={layout.spread}>
        <div className={layout.row}>
          <StatusBadge {...awardLook(purchase)} />
          {purchase.exemption && <StatusBadge tone="neutral" label="deskVat::badge" />}
          {origin === "under_reserve" && <StatusBadge tone="neutral" label="deskSales::underReserve" />}
          {origin === "runner_up" && <StatusBadge tone="neutral" label="deskSales::runnerUp" />}
          {origin === "after_sale" && <StatusBadge tone="neutral" label="deskOffers::afterSale" />}
        </div>
        <LotLink productId={productId} actor={actor} />
      </div>
      <p className={layout.note}>
        {[!isSeller && purchase.sellerName, saleDay?.title, award.reference, day(purchase.date)]
          .filter(Boolean)
          .join(" · ")}
      </p>
      <AwardSituation award={award} />
      {(decisions.length > 0 || canRelist || canRemind || canExempt) && (
        <div className={layout.row}>
          {isSeller && may("handOver") && status === "paid" && (
            <ButtonLink variant="dark" size="small" to={sellerPaths.pickUps}>
              {t("yard::check")}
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
          {canRemind && (
            <Button variant="light" size="small" onClick={onRemind}>
              {t("deskMoney::remind")}
            </Button>
          )}
          {canExempt && (
            <Button variant="light" size="small" onClick={onExempt}>
              {t("deskVat::title")}
            </Button>
          )}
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
      <InvoiceList invoices={purchase.invoices} />
      <div className={styles.foot}>
        {saleDay && (
          <ButtonLink
            variant="light"
            size="small"
            to={withQuery(isSeller ? sellerPaths.sales : adminPaths.awards, { panier: basketId })}
          >
            {t("deskBaskets::seeLots")}
          </ButtonLink>
        )}
        {isSeller && (
          <DownloadButton fileName={`${productId}.pdf`} request={() => requestMinutes(productId, culture)}>
            {t("deskSales::minutes")}
          </DownloadButton>
        )}
        {isSeller && <SignedFilesButton productId={productId} />}
        {isSeller && origin === "runner_up" && !inHistory && (
          <ButtonLink variant="light" size="small" to={withQuery(sellerPaths.sales, { lot: productId })}>
            {t("deskSales::history")}
          </ButtonLink>
        )}
      </div>
    </>
  );
}
