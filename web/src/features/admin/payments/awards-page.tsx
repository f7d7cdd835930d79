import { useTranslation } from "react-i18next";
import { AWARD_FILTERS, AwardFilter } from "@/features/seller-desk/public/award-filter";
import { AwardList } from "@/features/seller-desk/public/award-list";
import { useUrlFilter } from "@/ui/console/use-url-filter";
import { PageHead } from "@/ui/page-head";

export function AwardsPage() {
  const { t } = useTranslation();
  const [filter, setFilter] = useUrlFilter("statut", AWARD_FILTERS);
  return (
    <>
      <PageHead title={t("adminNav::awards")} intro={t("adminCards::awardsIntro")} />
      <AwardFilter value={filter} onChange={setFilter} />
      <AwardList actor="admin" status={filter === "all" ? undefined : filter} />
    </>
  );
}
