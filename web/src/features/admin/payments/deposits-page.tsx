import { useTranslation } from "react-i18next";
import { DepositList } from "@/features/seller-desk/public/deposit-list";
import { PageHead } from "@/ui/page-head";

export function AllDepositsPage() {
  const { t } = useTranslation();
  return (
    <>
      <PageHead title={t("sellerNav::deposits")} intro={t("adminCards::depositsIntro")} />
      <DepositList actor="admin" />
    </>
  );
}
