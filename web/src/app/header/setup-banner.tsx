import { useTranslation } from "react-i18next";
import { useSiteConfig } from "@/lib/api/site-config";
import { Banner } from "@/ui/banner";

/** For the operator of a new marketplace, which nobody can run yet. */
export function SetupBanner() {
  const { t } = useTranslation();
  if (!useSiteConfig()?.needsAdministrator) return null;
  return (
    <Banner tone="warning">
      <span>
        {t("site::needsAdministrator")} <code>encan admin create --email …</code>
      </span>
    </Banner>
  );
}
