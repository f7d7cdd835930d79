import { IconBuildingBank, IconCalendarEvent, IconStack2 } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { NavLink } from "react-router";
import type { SaleDayPage } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { paths, withQuery } from "@/lib/paths";
import { usePageTitle } from "@/lib/use-page-title";
import { Callout } from "@/ui/callout";
import styles from "./day-head.module.css";
import { useDayQuery } from "./use-day-query";

const VIEWS = [
  { label: "dayPage::lots", pathOf: paths.saleDay },
  { label: "dayPage::room", pathOf: paths.saleRoom },
  { label: "dayPage::catalogue", pathOf: paths.saleCatalogue },
] as const;

interface Props {
  day: SaleDayPage;
  /** Names the page in its tab, before the day. */
  view?: string;
  /** Leaves out the day's facts, for a page where every line of a phone counts. */
  brief?: boolean;
  /** Comes after those facts. */
  children?: ReactNode;
}

export function DayHead({ day, view, brief = false, children }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { town } = useDayQuery();
  usePageTitle(view ? `${view} · ${day.title}` : day.title);
  const [first, last] = [formats.dateTime(day.firstEndDate), formats.dateTime(day.endDate)];

  return (
    <div className={styles.head}>
      {!day.isPublished && <Callout tone="info">{t("dayPage::preview")}</Callout>}
      {!brief && <p className={styles.label}>{day.marketingLabel || t("home::saleDay")}</p>}
      <h1>{day.title}</h1>
      {!brief && day.subTitle && <p>{day.subTitle}</p>}
      {!brief && (
        <ul className={styles.facts}>
          {day.sellerName && (
            <li>
              <IconBuildingBank size={18} stroke={1.6} aria-hidden />
              {day.sellerName}
            </li>
          )}
          <li>
            <IconStack2 size={18} stroke={1.6} aria-hidden />
            {t("dayPage::count", { count: day.lotsCount })}
          </li>
          <li>
            <IconCalendarEvent size={18} stroke={1.6} aria-hidden />
            {first === last ? t("dayPage::closesAt", { first }) : t("dayPage::closes", { first, last })}
          </li>
          {children}
        </ul>
      )}
      <nav className={styles.views} aria-label={t("home::saleDay")}>
        {VIEWS.map(({ label, pathOf }) => (
          <NavLink key={label} end to={withQuery(pathOf(day.id), { ville: town })}>
            {t(label)}
          </NavLink>
        ))}
      </nav>
    </div>
  );
}
