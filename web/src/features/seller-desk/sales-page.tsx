import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { sellerPaths } from "@/lib/console-paths";
import { positiveInteger } from "@/lib/paths";
import { useUrlFilter, useUrlParam } from "@/ui/console/use-url-filter";
import { PageHead } from "@/ui/page-head";
import { AWARD_FILTERS, AwardFilter } from "./public/award-filter";
import { AwardList } from "./public/award-list";

export function SalesPage() {
  const { t } = useTranslation();
  const { money } = useSellerOverview();
  const [filter, setFilter] = useUrlFilter("statut", AWARD_FILTERS);
  const productId = positiveInteger(useUrlParam("lot")[0]);

  return (
    <>
      <PageHead title={t("sellerNav::sales")} intro={t("deskSales::intro")} />
      {productId ? (
        <p>
          {t("desk::oneLot", { productId })} <Link to={sellerPaths.sales}>{t("desk::showAll")}</Link>
        </p>
      ) : (
        <AwardFilter value={filter} onChange={setFilter} counts={money} />
      )}
      <AwardList actor="seller" status={filter === "all" ? undefined : filter} productId={productId} />
    </>
  );
}
