import { IconX } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { useDuties } from "@/features/staff/public/duties";
import { sellerPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button, ButtonLink } from "@/ui/button";
import { DownloadButton } from "@/ui/console/download-button";
import { FilterTabs } from "@/ui/console/filter-tabs";
import { SearchBox } from "@/ui/console/search-box";
import { STAGES } from "@/ui/console/status-badges";
import { useUrlFilter, useUrlParam } from "@/ui/console/use-url-filter";
import { PageHead } from "@/ui/page-head";
import { requestResults } from "../api/board";
import { useSaleDays } from "../api/sale-days";
import shared from "../seller-lots.module.css";
import { BoardList } from "./board-list";

const TABS = ["all", "draft", "review", "coming", "running", "finished"] as const;

export function BoardPage() {
  const { t } = useTranslation();
  const { may } = useDuties();
  const { culture } = useFormats();
  const { seller, drafts, inReview, coming, running, finished } = useSellerOverview();
  const [tab, setTab] = useUrlFilter("etat", TABS);
  const [q, setQ] = useUrlParam("recherche");
  const [day, setDay] = useUrlParam("journee");
  const saleDayId = /^\d{1,15}$/.test(day) ? Number(day) : undefined;
  const saleDay = useSaleDays().data?.find(({ id }) => id === saleDayId);
  const filter = { stage: tab === "all" ? undefined : tab, q: q || undefined, saleDayId };
  const counts = { draft: drafts, review: inReview, coming, running, finished };

  const options = TABS.filter((value) => value !== "review" || seller.isModerated || inReview > 0).map(
    (value) =>
      value === "all"
        ? { value, label: t("lotBoard::all") }
        : { value, label: t(STAGES[value].label), count: q || day ? undefined : counts[value] },
  );

  return (
    <>
      <PageHead title={t("sellerNav::lots")}>
        <div className={shared.actions}>
          {finished > 0 && may("seeSales") && (
            <DownloadButton fileName="results.csv" request={() => requestResults(culture, saleDayId)}>
              {t("lotBoard::results")}
            </DownloadButton>
          )}
          {may("editLots") && (
            <ButtonLink size="small" to={sellerPaths.newLot}>
              {t("lotBoard::newLot")}
            </ButtonLink>
          )}
        </div>
      </PageHead>
      <div className={shared.spread}>
        <FilterTabs label={t("lotBoard::stage")} options={options} value={tab} onChange={setTab} />
        <SearchBox label={t("lotBoard::search")} value={q} onChange={setQ} />
      </div>
      {saleDayId !== undefined && (
        <div>
          <Button variant="dark" size="small" onClick={() => setDay("")}>
            {saleDay?.title ?? t("sellerNav::saleDays")}
            <IconX size={16} role="img" aria-label={t("action::cancel")} />
          </Button>
        </div>
      )}
      <BoardList key={JSON.stringify(filter)} filter={filter} />
    </>
  );
}
