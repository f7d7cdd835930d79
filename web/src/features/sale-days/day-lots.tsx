import { IconGavel } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Link, useNavigate } from "react-router";
import type { DayLot, SaleDayPage } from "@/lib/api/models";
import { paths } from "@/lib/paths";
import { LiveIndicator } from "@/live/live-indicator";
import { Card } from "@/ui/card";
import { EmptyState } from "@/ui/empty-state";
import { Pages } from "@/ui/pages";
import { Pending } from "@/ui/pending";
import { useDayLots } from "./api/day-lots";
import { useSequels } from "./api/sequels";
import { idOf } from "./line-up";
import { LinkLegend } from "./link-legend";
import { LotRow } from "./lot-row";
import { OffersNotice } from "./offers-notice";
import styles from "./sale-days.module.css";
import { TownSelect } from "./town-select";
import { useDayQuery } from "./use-day-query";
import { useLine } from "./use-line";
import { useStandings } from "./use-standings";

const PAGE_SIZE = 50;

const STATES = [
  { value: "", label: "dayPage::allLots", isOpen: undefined },
  { value: "en-vente", label: "dayPage::openLots", isOpen: true },
  { value: "termines", label: "dayPage::endedLots", isOpen: false },
] as const;

/** The day's lots in the order of its catalogue, a page at a time. */
export function DayLots({ day }: { day: SaleDayPage }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { page, town, state, pathWith } = useDayQuery();
  const { value, isOpen } = STATES.find((known) => known.value === state) ?? STATES[0];
  const query = useDayLots(day.id, { isOpen, town, page, size: PAGE_SIZE });
  const { data } = query;

  return (
    <section className={styles.main} aria-label={t("dayPage::lots")}>
      <h2 className="visually-hidden">{t("dayPage::lots")}</h2>
      <OffersNotice day={day} />
      <div className={styles.tools}>
        <TownSelect towns={day.towns} />
        {(value || day.openLotsCount < day.lotsCount) && (
          <select
            className={styles.select}
            aria-label={t("dayPage::state")}
            value={value}
            onChange={({ target }) =>
              navigate(pathWith({ etat: target.value || undefined }), { preventScrollReset: true })
            }
          >
            {STATES.map((option) => (
              <option key={option.value} value={option.value}>
                {t(option.label)}
              </option>
            ))}
          </select>
        )}
        {day.isPublished && day.openLotsCount > PAGE_SIZE && (
          <Link to={paths.saleDaySearch(day.id)}>{t("dayPage::search")}</Link>
        )}
        <LiveIndicator />
      </div>
      {data ? (
        <>
          <Rows key={[page, town, value].join()} day={day} listed={data.value} />
          <Pages page={page} pages={data.totalPage} pathOf={(next) => pathWith({ page: next })} />
        </>
      ) : (
        <Pending query={query} height="40rem" />
      )}
    </section>
  );
}

function Rows({ day, listed }: { day: SaleDayPage; listed: DayLot[] }) {
  const { t } = useTranslation();
  const standings = useStandings();
  const sequels = useSequels(day);
  const { lots, openId, setOpenId } = useLine(listed);

  if (lots.length === 0) {
    return (
      <Card>
        <EmptyState icon={IconGavel} title={t("dayPage::noLot")} />
      </Card>
    );
  }
  return (
    <>
      <LinkLegend lots={lots} />
      <div className={styles.rows}>
        {lots.map((lot) => (
          <LotRow
            key={idOf(lot)}
            lot={lot}
            bidder={standings.get(idOf(lot))}
            sequel={sequels?.get(idOf(lot))}
            open={idOf(lot) === openId}
            onOpen={day.isPublished ? setOpenId : null}
          />
        ))}
      </div>
    </>
  );
}
