import { IconGavel } from "@tabler/icons-react";
import { Fragment, useCallback, useState } from "react";
import { useTranslation } from "react-i18next";
import { useExtensionTitle } from "@/features/bidding/public/use-extension-title";
import type { DayLot, SaleDayPage } from "@/lib/api/models";
import { paths } from "@/lib/paths";
import { link } from "@/live/browser-link";
import { salePhase } from "@/live/sale-phase";
import { useServerTime } from "@/live/use-server-time";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { EmptyState } from "@/ui/empty-state";
import { idOf } from "./line-up";
import { LinkLegend } from "./link-legend";
import { LotRow } from "./lot-row";
import styles from "./sale-days.module.css";
import { useLine } from "./use-line";
import { useStandings } from "./use-standings";

/** How long a lot that has ended keeps its place, for its result to be read. */
const LINGER_MS = 8000;

const saleOf = (lot: DayLot) => link.sales.get(idOf(lot)) ?? lot.card.saleState;

interface Props {
  day: SaleDayPage;
  /** Open lots, soonest end first. */
  listed: DayLot[];
  /** Whether no lot ends before these. */
  isFront: boolean;
}

/** What is closing now, and what comes next. */
export function RoomLine({ day, listed, isFront }: Props) {
  const { t } = useTranslation();
  const standings = useStandings();
  const extensionTitle = useExtensionTitle();
  const nowMs = useServerTime((ms) => ms && ms - (ms % 1000));
  const { lots, openId, setOpenId } = useLine(listed, (lot) => {
    const sinceEndMs = (nowMs ?? 0) - Date.parse(saleOf(lot).endDate);
    return Math.abs(sinceEndMs) < LINGER_MS;
  });
  const [extension, setExtension] = useState<{ number: number; endDate: string }>();
  const announce = useCallback(
    ({ number }: DayLot, endDate: string) => setExtension({ number, endDate }),
    [],
  );

  if (lots.length === 0) {
    return (
      <Card>
        <EmptyState
          icon={IconGavel}
          title={t(day.isPublished && day.openLotsCount === 0 ? "dayRoom::over" : "dayPage::noLot")}
        >
          <ButtonLink variant="dark" to={paths.saleDay(day.id)}>
            {t("dayPage::allLots")}
          </ButtonLink>
        </EmptyState>
      </Card>
    );
  }

  const phases = lots.map((lot) => salePhase(saleOf(lot), nowMs));
  const closingCount = phases.findLastIndex((phase) => ["ending", "closing", "finished"].includes(phase)) + 1;
  const frontCount = isFront ? Math.max(1, closingCount) : 0;
  const frontTitle = t(closingCount > 0 ? "dayRoom::now" : "dayRoom::first");
  const rows = lots.map((lot, index) => (
    <Fragment key={idOf(lot)}>
      {(index === 0 || index === frontCount) && (
        <h2 className={styles.band}>{index < frontCount ? frontTitle : t("dayRoom::next")}</h2>
      )}
      <LotRow
        lot={lot}
        bidder={standings.get(idOf(lot))}
        featured={isFront && index === 0}
        open={idOf(lot) === openId}
        onOpen={setOpenId}
        onExtended={announce}
      />
    </Fragment>
  ));

  return (
    <>
      <p className="visually-hidden" role="status">
        {extension &&
          `${t("dayLot::number", { number: extension.number })} · ${extensionTitle(extension.endDate)}`}
      </p>
      {/* One list, so that a lot whose turn comes keeps what was typed in its form. */}
      <div className={styles.rows}>{rows}</div>
      <LinkLegend lots={lots} />
    </>
  );
}
