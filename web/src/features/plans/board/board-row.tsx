import { memo, useId } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useFormats } from "@/lib/i18n/use-formats";
import { Badge } from "@/ui/badge";
import type { PlanLot, PlanSummary } from "../api/plans";
import { LotIdentity } from "../lot-identity";
import { lotWords } from "../lot-statuses";
import styles from "./board-row.module.css";

interface Props {
  lot: PlanLot;
  planStatus: PlanSummary["status"];
}

export const BoardRow = memo(function BoardRow({ lot, planStatus }: Props) {
  const { t } = useTranslation();
  const { money } = useFormats();
  const nameId = useId();
  const { tone, label, reason, remedy } = lotWords(lot, planStatus);
  const amounts = {
    maximum: money(lot.maximum),
    standing: money(lot.standingMaximum ?? lot.maximum),
    cost: money(lot.cost ?? lot.costAtMaximum),
  };

  return (
    <article className={styles.row} aria-labelledby={nameId}>
      <LotIdentity lot={lot.card} id={nameId} />
      <p className={styles.reason}>
        <Badge tone={tone}>{t(label)}</Badge> {t(reason, amounts)}{" "}
        {remedy && (
          <Link to={lot.card.productPageUrl} aria-describedby={nameId}>
            {t(remedy)}
          </Link>
        )}
      </p>
    </article>
  );
});
