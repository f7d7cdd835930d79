import { useTranslation } from "react-i18next";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { PageHead } from "@/ui/page-head";
import { AwardList } from "./public/award-list";

export function SalesPage() {
  const { t } = useTranslation();
  const { money } = useSellerOverview();
  return (
    <>
      <PageHead title={t("sellerNav::sales")} intro={t("deskSales::intro")} />
      <AwardList actor="seller" tasks={money} />
    </>
  );
}
