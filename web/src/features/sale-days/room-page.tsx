import { useTranslation } from "react-i18next";
import { DayBaskets } from "@/features/payment/public/day-baskets";
import type { SaleDayPage } from "@/lib/api/models";
import { LiveIndicator } from "@/live/live-indicator";
import { Pages } from "@/ui/pages";
import { Pending } from "@/ui/pending";
import { useDayLots } from "./api/day-lots";
import { DayHead } from "./day-head";
import { LastResults } from "./last-results";
import { OffersNotice } from "./offers-notice";
import { RegistrationCard } from "./registration-card";
import { RoomLine } from "./room-line";
import styles from "./sale-days.module.css";
import { TownSelect } from "./town-select";
import { useDayQuery } from "./use-day-query";
import { WithDay } from "./with-day";

const PAGE_SIZE = 30;

export function RoomPage() {
  return <WithDay>{(day) => <Room day={day} />}</WithDay>;
}

function Room({ day }: { day: SaleDayPage }) {
  const { t } = useTranslation();
  const { page, town, pathWith } = useDayQuery();
  const query = useDayLots(day.id, { isOpen: true, town, page, size: PAGE_SIZE });
  const { data } = query;

  return (
    <>
      <DayHead day={day} view={t("dayPage::room")} brief />
      <div className={styles.columns}>
        <RegistrationCard day={day} brief />
        <div className={styles.main}>
          <div className={styles.tools}>
            <TownSelect towns={day.towns} />
            {data && <p className={styles.note}>{t("dayRoom::left", { number: data.total })}</p>}
            <LiveIndicator />
          </div>
          {data ? (
            <>
              <RoomLine key={[page, town].join()} day={day} listed={data.value} isFront={page === 1} />
              <Pages page={page} pages={data.totalPage} pathOf={(next) => pathWith({ page: next })} />
            </>
          ) : (
            <Pending query={query} height="40rem" />
          )}
        </div>
        <div className={styles.side}>
          <DayBaskets saleDayId={day.id} />
          <OffersNotice day={day} />
          <LastResults day={day} town={town} />
        </div>
      </div>
    </>
  );
}
