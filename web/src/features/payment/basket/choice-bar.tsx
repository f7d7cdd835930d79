import { IconArrowDown } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { PAY_CARD_ID } from "../pay-card";
import styles from "./basket.module.css";
import { sumOf } from "./sums";
import type { LotChoice } from "./use-lot-choice";

/** Keeps the sum and the way to pay it in view while the lots scroll by, where the page has one column. */
export function ChoiceBar({ choice: { payable, chosen } }: { choice: LotChoice }) {
  const { t } = useTranslation();
  const { money } = useFormats();
  if (payable.length === 0) return null;

  function goToPayment() {
    const card = document.getElementById(PAY_CARD_ID);
    card?.scrollIntoView();
    card?.focus({ preventScroll: true });
  }

  return (
    <div className={styles.bar}>
      <p>
        {t("basket::lots", { count: chosen.length })}
        <strong>{money(sumOf(chosen, (lot) => lot.amountDue))}</strong>
      </p>
      <Button size="small" variant="dark" onClick={goToPayment}>
        {t("basket::toPayment")} <IconArrowDown size={16} aria-hidden />
      </Button>
    </div>
  );
}
