import { useTranslation } from "react-i18next";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { PageHead } from "@/ui/page-head";
import { DepositList } from "./public/deposit-list";

export function DepositsPage() {
  const { t } = useTranslation();
  const { money } = useSellerOverview();
  return (
    <>
      <PageHead title={t("sellerNav::deposits")} intro={t("deskDeposits::intro")} />
      <DepositList actor="seller" toDoCount={money.depositsToHandle} />
    </>
  );
}
