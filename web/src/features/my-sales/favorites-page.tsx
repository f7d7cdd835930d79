import { IconHeart } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { useCurrentUser } from "@/features/account/public/current-account";
import { NoMailYet } from "@/features/account/public/no-mail-yet";
import { PlanButton } from "@/features/bidding/public/plan-button";
import { LotGrid } from "@/features/catalogue/public/lot-grid";
import { paths } from "@/lib/paths";
import { usePageNumber } from "@/lib/use-page-number";
import { LiveIndicator } from "@/live/live-indicator";
import { PageHead } from "@/ui/page-head";
import { Pages } from "@/ui/pages";
import { Pending } from "@/ui/pending";
import { useFavoritePage } from "./api/use-favorite-page";
import styles from "./my-sales.module.css";
import { NothingYet } from "./nothing-yet";

export function FavoritesPage() {
  const { t } = useTranslation();
  const page = usePageNumber();
  const query = useFavoritePage(useCurrentUser().user_id, page);
  const { data } = query;

  return (
    <>
      <PageHead title={t("favorites::title")}>
        <div className={styles.headTools}>
          <LiveIndicator />
          {data && data.total > 1 && <PlanButton source={{ favorites: true }} />}
        </div>
      </PageHead>
      <NoMailYet about="reminders" />
      {!data && <Pending query={query} height="24rem" />}
      {data?.value.length === 0 && (
        <NothingYet icon={IconHeart} title={t("favorites::emptyTitle")} text={t("favorites::emptyText")} />
      )}
      {data && (
        <>
          <h2 className="visually-hidden">{t("catalogue::count", { count: data.total })}</h2>
          <LotGrid lots={data.value.map((row) => row.saleCardModel)} />
          <Pages page={page} pages={data.totalPage} pathOf={paths.favorites} />
        </>
      )}
    </>
  );
}
