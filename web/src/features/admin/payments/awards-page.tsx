import { useTranslation } from "react-i18next";
import { AwardList } from "@/features/seller-desk/public/award-list";
import { PageHead } from "@/ui/page-head";

export function AwardsPage() {
  const { t } = useTranslation();
  return (
    <>
      <PageHead title={t("adminNav::awards")} intro={t("adminCards::awardsIntro")} />
      <AwardList actor="admin" />
    </>
  );
}
