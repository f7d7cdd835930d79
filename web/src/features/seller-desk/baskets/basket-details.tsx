import { useTranslation } from "react-i18next";
import { ContactCard } from "@/features/staff/public/contact-card";
import { sellerPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import { withQuery } from "@/lib/paths";
import { Button, ButtonLink } from "@/ui/button";
import { Callout } from "@/ui/callout";
import layout from "@/ui/console/console.module.css";
import { StatusBadge } from "@/ui/console/status-badges";
import { Pending } from "@/ui/pending";
import { type Award, useBasketAwards } from "../api/awards";
import type { Basket } from "../api/baskets";
import styles from "../desk.module.css";
import { InvoiceList } from "../invoice-list";
import { LotLines } from "../lot-lines";
import { TransferSlip } from "../transfer-slip";
import { basketLook, isOverdue } from "./basket-look";

interface Props {
  basket: Basket;
  nowMs: number | null;
  onTransfer(): void;
  onRemind(): void;
}

export function BasketDetails({ basket, nowMs, onTransfer, onRemind }: Props) {
  const { t } = useTranslation();
  const { money, dateTime } = useFormats();
  const { id, amountDue, deadline, toSendBack } = basket;
  const awards = useBasketAwards(id, [basket.date, amountDue]);
  return (
    <>
      <div className={layout.row}>
        <StatusBadge {...basketLook(basket, nowMs)} />
        {deadline && (
          <span className={layout.note}>
            {t(isOverdue(basket, nowMs) ? "deskSales::overdue" : "deskSales::deadline", {
              date: dateTime(deadline),
            })}
          </span>
        )}
      </div>
      {amountDue > 0 && <TransferSlip isDue amount={amountDue} reference={basket.reference} />}
      {basket.lotsToInvoice > 0 && (
        <Callout tone="neutral">
          {t(basket.saleDay ? "deskMoney::preparingInDay" : "deskMoney::preparing")}
        </Callout>
      )}
      {toSendBack > 0 && (
        <Callout tone="warning">{t("deskBaskets::sendBack", { amount: money(toSendBack) })}</Callout>
      )}
      <div className={layout.row}>
        {amountDue > 0 && (
          <>
            <Button variant="dark" size="small" onClick={onTransfer}>
              {t("deskTransfers::type")}
            </Button>
            <Button variant="light" size="small" onClick={onRemind}>
              {t("deskMoney::remind")}
            </Button>
          </>
        )}
        <ButtonLink variant="light" size="small" to={withQuery(sellerPaths.sales, { panier: id })}>
          {t("deskBaskets::seeLots")}
        </ButtonLink>
      </div>
      {awards.data ? <Contents awards={awards.data} /> : <Pending query={awards} height="8rem" />}
    </>
  );
}

function Contents({ awards }: { awards: Award[] }) {
  const { t } = useTranslation();
  const invoices = new Map(
    awards.flatMap(({ purchase }) => purchase.invoices).map((invoice) => [invoice.id, invoice]),
  );
  return (
    <>
      <InvoiceList invoices={[...invoices.values()].sort((one, other) => one.id - other.id)} />
      {awards[0] && (
        <div className={layout.lines}>
          <h3 className={styles.caption}>{t("deskSales::buyer")}</h3>
          <ContactCard contact={awards[0].buyer} brief />
        </div>
      )}
      <LotLines awards={awards} amountOf={({ cost }) => cost.total} />
    </>
  );
}
