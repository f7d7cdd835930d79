import { useTranslation } from "react-i18next";
import { useClientQuery } from "@/features/account/api/use-client";
import type { Purchase } from "@/lib/api/models";
import { Pending } from "@/ui/pending";
import styles from "./payment.module.css";

/** Who withdraws from what, and where the receipt goes. The confirmation and the receipt both show it. */
export function WithdrawalFacts({ purchase }: { purchase: Purchase }) {
  const { t } = useTranslation();
  const query = useClientQuery();
  if (!query.data) return <Pending query={query} height="9rem" />;
  const { firstName, lastName, email } = query.data;
  const facts = [
    [t("withdrawal::buyer"), `${firstName} ${lastName}`],
    [t("notice::lot", { productId: purchase.productId }), purchase.productName],
    [t("purchase::seller"), purchase.sellerName],
    [t("withdrawal::receiptTo"), email],
  ];
  return (
    <dl className={styles.facts}>
      {facts.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
