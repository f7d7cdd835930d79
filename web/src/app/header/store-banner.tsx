import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useSiteConfig } from "@/lib/api/site-config";
import { paths } from "@/lib/paths";
import { Banner } from "@/ui/banner";

export function StoreBanner() {
  const { t } = useTranslation();
  const kind = useSiteConfig()?.storeKind;
  if (kind === "test") return <Banner tone="dark">{t("site::testStore")}</Banner>;
  if (kind !== "demo") return null;
  return (
    <Banner tone="dark">
      <span>
        {t("site::demoStore")} <Link to={paths.demoMailbox}>{t("mailbox::title")}</Link>
      </span>
    </Banner>
  );
}
