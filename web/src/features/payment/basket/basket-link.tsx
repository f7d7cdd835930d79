import { useTranslation } from "react-i18next";
import type { Purchase } from "@/lib/api/models";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import type { Basket } from "../api/baskets";
import styles from "../payment.module.css";
import { isUnderWay } from "../public/award-steps";
import { basketPath } from "../public/payment-paths";
import { useAwardWords } from "../public/use-award-words";

/** On the page of a lot that is paid and collected with others. */
export function BasketLink({ basket: { summary }, purchase }: { basket: Basket; purchase: Purchase }) {
  const { t } = useTranslation();
  const { action, needsBuyer } = useAwardWords(purchase);
  const isActive = needsBuyer && isUnderWay(purchase);
  return (
    <Card title={t("basket::title")}>
      <p>{t("basket::shared", { title: summary.title })}</p>
      <div className={styles.actions}>
        <ButtonLink variant={isActive ? "electric" : "light"} to={basketPath(summary.id)}>
          {isActive ? action : t("basket::open")}
        </ButtonLink>
      </div>
    </Card>
  );
}
