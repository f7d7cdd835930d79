import { useTranslation } from "react-i18next";
import { Link, useLocation } from "react-router";
import { DayBaskets } from "@/features/payment/public/day-baskets";
import { DayViewings } from "@/features/visits/public/day-viewings";
import type { SaleDayPage } from "@/lib/api/models";
import { paths } from "@/lib/paths";
import { Card } from "@/ui/card";
import { DayHead } from "./day-head";
import { DayLots } from "./day-lots";
import { RegistrationCard } from "./registration-card";
import styles from "./sale-days.module.css";
import { WithDay } from "./with-day";

const PRACTICAL_ID = "infos-pratiques";

export function DayPage() {
  return <WithDay>{(day) => <Day day={day} />}</WithDay>;
}

function Day({ day }: { day: SaleDayPage }) {
  const { t } = useTranslation();
  const { search } = useLocation();
  return (
    <>
      <DayHead day={day}>
        <li>
          <Link to={{ hash: PRACTICAL_ID, search: search }} replace>
            {t("dayPage::practical")}
          </Link>
        </li>
      </DayHead>
      <div className={styles.columns}>
        <RegistrationCard day={day} />
        <DayLots day={day} />
        <div id={PRACTICAL_ID} className={styles.side}>
          <DayBaskets saleDayId={day.id} />
          <DayViewings day={day} />
          {day.pickUpDetails && (
            <Card title={t("dayPage::pickUp")}>
              <p className={styles.text}>{day.pickUpDetails}</p>
            </Card>
          )}
          <Card title={t("dayPage::terms")}>
            {day.terms && <p className={styles.text}>{day.terms}</p>}
            <p className={styles.note}>{t("dayPage::fees")}</p>
            <Link to={day.sellerSlug ? paths.sellerTerms(day.sellerSlug) : paths.terms}>
              {t("dayPage::generalTerms")}
            </Link>
          </Card>
        </div>
      </div>
    </>
  );
}
