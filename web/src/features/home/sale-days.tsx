import { IconArrowRight, IconCalendarEvent } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { classNames } from "@/lib/class-names";
import { useFormats } from "@/lib/i18n/use-formats";
import { Picture } from "@/ui/picture";
import { useNarrowScreen } from "@/ui/use-narrow-screen";
import type { SaleDay } from "./models";
import { Block } from "./public/block";
import styles from "./sale-days.module.css";

const ON_A_PHONE = 3;

/** The next sale day: a card among lots, or a banner across the page. */
export function SaleDayCard({ day, banner = false }: { day: SaleDay; banner?: boolean }) {
  const { t } = useTranslation();
  const formats = useFormats();
  return (
    <Link to={day.pageUrl} className={classNames(styles.card, banner && styles.banner)}>
      {day.imageUrl && <Picture src={day.imageUrl} alt="" loading="lazy" />}
      <span className={styles.words}>
        <span className={styles.label}>{day.marketingLabel || t("home::saleDay")}</span>
        <strong>{day.title}</strong>
        <span>{day.subTitle}</span>
        <time dateTime={day.firstEndDate}>
          <IconCalendarEvent size={18} aria-hidden />
          {formats.dateTime(day.firstEndDate)}
        </time>
      </span>
      <span className={styles.action}>
        {t("home::seeLots")}
        <IconArrowRight size={18} aria-hidden />
      </span>
    </Link>
  );
}

export function SaleDayCalendar({ days }: { days: SaleDay[] }) {
  const { t } = useTranslation();
  const { culture } = useFormats();
  const shown = useNarrowScreen() ? days.slice(0, ON_A_PHONE) : days;
  const part = (date: string, options: Intl.DateTimeFormatOptions) =>
    new Date(date).toLocaleDateString(culture, options);
  if (days.length === 0) return null;

  return (
    <Block title={t("home::calendar")}>
      <ol className={styles.calendar}>
        {shown.map(({ pageUrl, firstEndDate: date, title, subTitle }) => (
          <li key={pageUrl}>
            <Link to={pageUrl}>
              <time dateTime={date}>
                {part(date, { weekday: "short" })}
                <b>{new Date(date).getDate()}</b>
                {part(date, { month: "short" })}
              </time>
              <span>
                <strong>{title}</strong>
                {subTitle}
              </span>
            </Link>
          </li>
        ))}
      </ol>
    </Block>
  );
}
