import { useTranslation } from "react-i18next";
import type { Purchase } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import styles from "./payment.module.css";
import { AmountsTable } from "./public/amounts-table";
import { isGranted, isKnockedDown } from "./public/award-steps";
import { DepositNote } from "./public/deposit-note";

const PAID_BY = {
  card: "purchase::paidByCard",
  transfer: "purchase::paidByTransfer",
  deposit: "purchase::paidByDeposit",
} as const;

export function Breakdown({ purchase }: { purchase: Purchase }) {
  const { t } = useTranslation();
  const { cost, status, depositCredit, deposit, paidBy, refundDue, refunded } = purchase;
  const { money } = useFormats();
  // The receipt of a withdrawal tells of its refund.
  const hasWithdrawn = status === "cancelled" && Boolean(purchase.withdrawal?.date);
  const price = isKnockedDown(purchase) ? "purchase::hammerPrice" : "purchase::price";
  return (
    <Card title={t("purchase::breakdown")}>
      <AmountsTable
        rows={[
          {
            label: t(isGranted(status) || purchase.withdrawal?.date ? price : "purchase::offer"),
            euros: cost.price,
          },
          cost.vatRegime === "standard" && { label: t("purchase::lotVat"), euros: cost.lotVat, kind: "part" },
          { label: t("purchase::fee"), euros: cost.fee },
          { label: t("purchase::feeVat"), euros: cost.feeVat },
          { label: t("purchase::total"), euros: cost.total, kind: "sum" },
          depositCredit > 0 &&
            isGranted(status) && { label: t("purchase::depositCredit"), euros: -depositCredit },
          status === "awaiting_payment" && {
            label: t("purchase::due"),
            euros: purchase.amountDue,
            kind: "sum",
          },
        ]}
      />
      {cost.vatRegime !== "standard" && (
        <p className={styles.note}>
          {t(cost.vatRegime === "margin" ? "terms::vatMargin" : "terms::vatNone")}
        </p>
      )}
      {paidBy && <p className={styles.note}>{t(PAID_BY[paidBy])}</p>}
      {refundDue > 0 && !hasWithdrawn && (
        <Callout tone="info">{t("purchase::refundDue", { amount: money(refundDue) })}</Callout>
      )}
      {refunded > 0 && !hasWithdrawn && (
        <Callout tone="neutral">{t("purchase::refunded", { amount: money(refunded) })}</Callout>
      )}
      {deposit && (deposit.status !== "credited" || deposit.refunded > 0) && (
        <DepositNote deposit={deposit} />
      )}
    </Card>
  );
}
