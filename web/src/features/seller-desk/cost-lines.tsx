import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import layout from "@/ui/console/console.module.css";
import { StatusBadge } from "@/ui/console/status-badges";
import { termsOf } from "./award-wording";
import { depositLook } from "./deposit-look";
import styles from "./desk.module.css";

export function CostLines({ purchase }: { purchase: Schemas["Purchase"] }) {
  const { t } = useTranslation();
  const { money } = useFormats();
  const { cost, deposit, depositCredit, amountPaid, amountDue } = purchase;
  const line = (label: MessageKey, euros: number, className?: string) =>
    euros !== 0 && (
      <div className={className}>
        <dt>{t(label)}</dt>
        <dd>{money(euros)}</dd>
      </div>
    );

  return (
    <dl className={styles.facts}>
      {line(termsOf(purchase).price, cost.price)}
      {line("deskSales::lotVat", cost.lotVat, layout.note)}
      {line("deskSales::fee", cost.fee)}
      {line("deskSales::feeVat", cost.feeVat)}
      {cost.total !== cost.price && line("deskSales::total", cost.total, styles.sum)}
      {line("deskSales::depositCredit", -depositCredit)}
      {line("deskMoney::paid", -amountPaid)}
      {depositCredit + amountPaid > 0 && line("deskSales::amountDue", amountDue, styles.sum)}
      {deposit && deposit.status !== "credited" && (
        <div>
          <dt>{t("deskSales::deposit", { amount: money(deposit.amount) })}</dt>
          <dd>
            <StatusBadge {...depositLook(deposit)} />
          </dd>
        </div>
      )}
    </dl>
  );
}
