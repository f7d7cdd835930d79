import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useSaleDay } from "@/features/catalogue/api/use-sale-day";
import { MOST_COMPARED } from "@/features/catalogue/public/compared-lots";
import { useRegistrationWords } from "@/features/catalogue/public/use-registration-words";
import type { Product, Schemas } from "@/lib/api/models";
import { paths } from "@/lib/paths";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import styles from "./lot-sections.module.css";

/** The sale day that a lot belongs to, with the terms that it adds to the lot's own. */
export function DayCard({ product, saleDay }: { product: Product; saleDay: Schemas["DayName"] }) {
  const { t } = useTranslation();
  const registrationWords = useRegistrationWords();
  const { data: day } = useSaleDay(saleDay.id);
  const { productId, linkedProductIds } = product;

  return (
    <Card title={`${t("home::saleDay")} · ${saleDay.title}`}>
      {day?.registrationProductId && (
        <p>
          <strong>{t("dayEntry::title")}.</strong> {registrationWords(day).join(" ")}
        </p>
      )}
      {day?.terms && <p className={styles.text}>{day.terms}</p>}
      {linkedProductIds.length > 0 && (
        <p>
          {t("dayLot::linkedTo", { count: linkedProductIds.length })}{" "}
          <Link to={paths.comparison([productId, ...linkedProductIds].slice(0, MOST_COMPARED))}>
            {t("dayLot::compare")}
          </Link>
        </p>
      )}
      <div className={styles.actions}>
        <ButtonLink variant="light" size="small" to={saleDay.pageUrl}>
          {t("dayPage::allLots")}
        </ButtonLink>
        <ButtonLink variant="light" size="small" to={paths.saleRoom(saleDay.id)}>
          {t("dayPage::room")}
        </ButtonLink>
      </div>
    </Card>
  );
}
