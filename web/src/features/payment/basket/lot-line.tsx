import { useId } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { Purchase } from "@/lib/api/models";
import { classNames } from "@/lib/class-names";
import { useFormats } from "@/lib/i18n/use-formats";
import { paths } from "@/lib/paths";
import { Badge } from "@/ui/badge";
import { Picture } from "@/ui/picture";
import { VehicleFacts } from "@/ui/vehicle-facts";
import { hasPapers, LotPapers } from "../collection/lot-papers";
import { fellThrough, isGranted } from "../public/award-steps";
import { useAwardWords } from "../public/use-award-words";
import styles from "./basket.module.css";
import type { LotChoice } from "./use-lot-choice";

interface Props {
  lot: Purchase;
  waitsForDay?: boolean;
  /** Given where the buyer may leave this lot out of his payment. */
  choice?: LotChoice;
}

export function LotLine({ lot, waitsForDay, choice }: Props) {
  const { t } = useTranslation();
  const { money } = useFormats();
  const nameId = useId();
  const { tone, label, text } = useAwardWords(lot, waitsForDay);
  const { status, cost, amountDue, refundDue, dayNumber } = lot;

  return (
    <li className={styles.lot}>
      {choice && (
        <input
          type="checkbox"
          aria-labelledby={nameId}
          checked={choice.has(lot)}
          onChange={({ target }) => choice.set([lot], target.checked)}
        />
      )}
      <Picture src={lot.productImageUrl} alt="" loading="lazy" className={styles.picture} />
      <div className={styles.about}>
        <div id={nameId} className={styles.name}>
          <Link to={paths.payment(lot.sellerId, lot.productId)}>
            {dayNumber !== null && `${t("dayLot::number", { number: dayNumber })} · `}
            {lot.productName}
          </Link>
          <VehicleFacts vehicle={lot.vehicle} />
        </div>
        <p className={styles.standing}>
          <Badge tone={tone}>{label}</Badge>
          {lot.exemption && <Badge>{t("buyerVat::exempt")}</Badge>}
          <strong className={classNames(fellThrough(status) && styles.void)}>{money(cost.total)}</strong>
        </p>
        {amountDue > 0 && amountDue !== cost.total && (
          <p className={styles.detail}>{t("purchases::due", { amount: money(amountDue) })}</p>
        )}
        {refundDue > 0 && (
          <p className={styles.detail}>{t("basket::toRefund", { amount: money(refundDue) })}</p>
        )}
        {!isGranted(status) && <p className={styles.detail}>{text}</p>}
      </div>
      {hasPapers(lot) && (
        <details className={styles.papers}>
          <summary aria-describedby={nameId}>{t("collect::papers")}</summary>
          <LotPapers purchase={lot} />
        </details>
      )}
    </li>
  );
}
