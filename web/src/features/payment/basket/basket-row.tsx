import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useFormats } from "@/lib/i18n/use-formats";
import { Badge } from "@/ui/badge";
import { ButtonLink } from "@/ui/button";
import { Picture } from "@/ui/picture";
import { awardStep, isUnderWay } from "../public/award-steps";
import { basketPath } from "../public/payment-paths";
import { useAwardWords } from "../public/use-award-words";
import styles from "../rows.module.css";
import { groupLots, type Lots, stagesOf } from "./groups";
import { isStillHis, sumOf } from "./sums";

/** A basket of several lots in the list of purchases. Its most urgent lot comes first. */
export function BasketRow({ lots }: { lots: Lots }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const lead = stagesOf(lots)[0]?.asOne ?? lots[0];
  const { tone, label, text, action, needsBuyer } = useAwardWords(lead);
  const title = lead.saleDay?.title ?? t("basket::title");
  const path = basketPath(lead.basketId);
  const counts = groupLots(lots, (lot) => awardStep(lot).label);

  return (
    <article className={styles.row}>
      <Picture src={lead.productImageUrl} alt="" loading="lazy" />
      <div>
        <h3>
          <Link to={path}>{title}</Link>
        </h3>
        <p className={styles.facts}>
          {t("basket::lots", { count: lots.length })} · {lead.sellerName} · {formats.day(lead.date)}
        </p>
        {counts.length > 1 && (
          <p className={styles.facts}>
            {counts.map((same) => `${t(awardStep(same[0]).label)} (${same.length})`).join(" · ")}
          </p>
        )}
      </div>
      <strong>{formats.money(sumOf(lots.filter(isStillHis), (lot) => lot.cost.total))}</strong>
      <div className={styles.step}>
        <p>
          <Badge tone={tone}>{label}</Badge> {isUnderWay(lead) && text}
        </p>
        <ButtonLink size="small" variant={needsBuyer ? "electric" : "light"} to={path}>
          {needsBuyer ? action : t("basket::open")}
          <span className="visually-hidden"> {title}</span>
        </ButtonLink>
      </div>
    </article>
  );
}
