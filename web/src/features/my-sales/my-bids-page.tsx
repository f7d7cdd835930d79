import { useTranslation } from "react-i18next";
import { Link, useMatch, useParams, useSearchParams } from "react-router";
import { type BidsView, paths, routes } from "@/lib/paths";
import { usePageNumber } from "@/lib/use-page-number";
import { LiveIndicator } from "@/live/live-indicator";
import { PageHead } from "@/ui/page-head";
import styles from "./my-sales.module.css";
import { OngoingTab } from "./ongoing-tab";
import { WonTab } from "./won-tab";

const TABS = [
  { tab: "en-cours", label: "myBids::ongoing" },
  { tab: "remportee", label: "myBids::wonTab" },
] as const;

export function MyBidsPage() {
  const { t } = useTranslation();
  const [query] = useSearchParams();
  const type = useParams().typeBid ?? query.get("typeBid");
  const view: BidsView = {
    legacy: useMatch(routes.legacyMyBids) !== null,
    tab: type === "remportee" ? type : "en-cours",
    withFavorites: query.has("favoris"),
    page: usePageNumber(),
  };

  return (
    <>
      <PageHead title={t("myBids::title")}>
        <LiveIndicator />
      </PageHead>
      <nav className={styles.tabs} aria-label={t("myBids::title")}>
        {TABS.map(({ tab, label }) => (
          <Link
            key={tab}
            to={paths.myBids({ ...view, tab, page: 1 })}
            aria-current={tab === view.tab ? "page" : undefined}
            onClick={(event) => tab === view.tab && event.preventDefault()}
          >
            {t(label)}
          </Link>
        ))}
      </nav>
      {view.tab === "remportee" ? <WonTab view={view} /> : <OngoingTab view={view} />}
    </>
  );
}
