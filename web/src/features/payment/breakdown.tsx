import { useTranslation } from "react-i18next";
import type { Purchase } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { CostTable } from "./cost-table";
import styles from "./payment.module.css";
import { isGranted, isKnockedDown } from "./public/award-steps";
import { DepositNote } from "./public/deposit-note";

const PAID_BY = {
  card: "purchase::paidByCard",
  transfer: "purchase::paidByTransfer",
  deposit: "purchase::paidByDeposit",
} as const;

const EXEMPTIONS = { intra_eu: "buyerVat::intraEu", export: "buyerVat::export" } as const;

export function Breakdown({ purchase }: { purchase: Purchase }) {
  const { t } = useTranslation();
  const { cost, status, exemption, deposit, paidBy, refundDue, refunded } = purchase;
  const { money } = useFormats();
  // The receipt of a withdrawal tells of its refund.
  const hasWithdrawn = status === "cancelled" && Boolean(purchase.withdrawal?.date);
  const price = isKnockedDown(purchase) ? "purchase::hammerPrice" : "purchase::price";
  return (
    <Card title={t("purchase::breakdown")}>
      <CostTable
        lots={[purchase]}
        priceLabel={isGranted(status) || purchase.withdrawal?.date ? price : "purchase::offer"}
      />
      {exemption ? (
        <p className={styles.note}>{t(EXEMPTIONS[exemption.ground], { proof: exemption.proof })}</p>
      ) : (
        cost.vatRegime !== "standard" && (
          <p className={styles.note}>
            {t(cost.vatRegime === "margin" ? "terms::vatMargin" : "terms::vatNone")}
          </p>
        )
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
