import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { useDayBaskets } from "../api/baskets";
import styles from "../payment.module.css";
import { basketPath } from "./payment-paths";

/** What the viewer has won so far in a sale day. It shows nothing to someone who has won nothing. */
export function DayBaskets({ saleDayId }: { saleDayId: number }) {
  const { t } = useTranslation();
  const { money } = useFormats();
  const baskets = useDayBaskets(saleDayId).data?.value.filter(({ lots }) => lots > 0) ?? [];
  if (baskets.length === 0) return null;

  return (
    <Card title={t("basket::wins")}>
      {baskets.map(({ id, sellerName, lots, total, lotsToInvoice, amountDue }) => (
        <div key={id} className={styles.lines}>
          <strong>
            {baskets.length > 1 && `${sellerName} · `}
            {t("basket::lots", { count: lots })} · {t("basket::withFees", { amount: money(total) })}
          </strong>
          {amountDue > 0 ? (
            <p className={styles.note}>{t("purchases::due", { amount: money(amountDue) })}</p>
          ) : (
            lotsToInvoice > 0 && <p className={styles.note}>{t("awardText::waitsForDay")}</p>
          )}
          <ButtonLink size="small" variant={amountDue > 0 ? "electric" : "light"} to={basketPath(id)}>
            {t(amountDue > 0 ? "basket::pay" : "basket::open")}
          </ButtonLink>
        </div>
      ))}
    </Card>
  );
}
