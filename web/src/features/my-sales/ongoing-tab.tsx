import { IconGavel } from "@tabler/icons-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation, useNavigate } from "react-router";
import { standingOf } from "@/features/bidding/public/standing";
import { NotificationSwitch } from "@/features/notices/public/notification-switch";
import { usePurchases } from "@/features/payment/api/use-purchases";
import { NextStep } from "@/features/payment/public/next-step";
import type { MySale } from "@/lib/api/models";
import { useSiteConfig } from "@/lib/api/site-config";
import { isRecord } from "@/lib/is-record";
import { type BidsView, paths } from "@/lib/paths";
import { link } from "@/live/browser-link";
import { salePhase } from "@/live/sale-phase";
import { Switch } from "@/ui/checkbox";
import { LoadError } from "@/ui/load-error";
import { Pages } from "@/ui/pages";
import { Skeleton } from "@/ui/skeleton";
import { useMySales } from "./api/use-my-sales";
import { idOf, isOver, mergeRows, pageOf, recentlyEnded } from "./desk-rows";
import { DeskSummary } from "./desk-summary";
import styles from "./my-sales.module.css";
import { NothingYet } from "./nothing-yet";
import { SaleRows } from "./sale-rows";
import { TotalAtStake } from "./total-at-stake";
import { useSteadyOrder } from "./use-steady-order";

/** With as many ended rows again, this is well within the 200 sales that a socket follows. */
const PAGE_SIZE = 50;
/** A notice comes whenever one of the bidder's sales ends, so his long list of past ones seldom needs asking for. */
const CACHED_MS = 5 * 60_000;

/** The live desk: every running sale in which the user has bid, and those that have just ended. */
export function OngoingTab({ view }: { view: BidsView }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { state } = useLocation();
  const config = useSiteConfig();
  const { withFavorites = false, page = 1 } = view;
  const pollingMs = config?.flags.polling && !config.flags.newMyBidsPage && config.pollingIntervalMs;

  const all = useMySales("all", { staleTime: CACHED_MS, refetchInterval: pollingMs });
  const ongoing = useMySales("ongoing", { enabled: !pollingMs });
  const favorites = useMySales("favorites", { enabled: withFavorites, staleTime: CACHED_MS });
  const bids = pollingMs ? all.data?.filter((row) => !isOver(row)) : ongoing.data;
  const running = mergeRows(bids ?? [], (withFavorites && favorites.data) || []);
  const withBids = new Map(all.data?.map((row) => [idOf(row), row]));
  const rows = useSteadyOrder(running, keepEndedRow);
  const shown = pageOf(rows, new Set(running.map(idOf)), page, PAGE_SIZE);
  const ended = recentlyEnded(all.data ?? [], shown, link.serverClock.now());
  const purchases = usePurchases([...shown, ...ended].filter(isOver).map(idOf)).data;
  const failed = [pollingMs ? all : ongoing, ...(withFavorites ? [favorites] : [])].find(
    ({ isLoadingError }) => isLoadingError,
  );

  // Coming from the menu with no bid running, the user is after what he won.
  const [undecided, setUndecided] = useState(isRecord(state) && state.anyTab === true);
  const onlyWins =
    all.data?.every(isOver) && all.data.some((row) => standingOf(row.saleState, row.standing) === "won");
  useEffect(() => {
    if (!undecided || !all.isFetchedAfterMount) return;
    setUndecided(false);
    if (onlyWins) void navigate(paths.myBids({ legacy: view.legacy, tab: "remportee" }), { replace: true });
  }, [undecided, all.isFetchedAfterMount, onlyWins, navigate, view.legacy]);

  /** A sale that ends in view shows its result where it was: its going would move another under the pointer. */
  function keepEndedRow(gone: MySale): MySale | undefined {
    const phase = salePhase(link.sales.get(idOf(gone)) ?? gone.saleState, link.serverClock.now());
    if (phase !== "closing" && phase !== "finished") return undefined;
    const withBid = withBids.get(idOf(gone));
    return withBid ?? (withFavorites || gone.standing.maximum !== null ? gone : undefined);
  }

  function list() {
    if (failed) return <LoadError onRetry={failed.refetch} />;
    if (!bids || (withFavorites && !favorites.data && rows.length === 0)) return <Skeleton height="20rem" />;
    return (
      <>
        {rows.length === 0 && (
          <NothingYet icon={IconGavel} title={t("myBids::emptyTitle")} text={t("myBids::emptyText")} />
        )}
        <SaleRows title={t("myBids::ongoing")} titleHidden rows={shown} purchases={purchases} />
        {!(withFavorites && favorites.isPending) && (
          <Pages
            page={page}
            pages={Math.ceil(running.length / PAGE_SIZE)}
            pathOf={(next) => paths.myBids({ ...view, page: next })}
          />
        )}
        <SaleRows
          title={t("myBids::recentlyEnded")}
          rows={ended}
          purchases={purchases}
          footerOf={(purchase) => purchase && <NextStep purchase={purchase} />}
        />
      </>
    );
  }

  return (
    <>
      <TotalAtStake bids={bids} />
      <div className={styles.tools}>
        <Switch
          label={t("myBids::withFavorites")}
          checked={withFavorites}
          onChange={({ target }) =>
            navigate(paths.myBids({ legacy: view.legacy, withFavorites: target.checked }), {
              replace: true,
              flushSync: true,
            })
          }
        />
        <NotificationSwitch />
        <DeskSummary rows={rows} />
      </div>
      {list()}
    </>
  );
}
