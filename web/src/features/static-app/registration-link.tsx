import { useTranslation } from "react-i18next";
import { useSiteConfig } from "@/lib/api/site-config";
import { withQuery } from "@/lib/paths";
import { Column } from "@/ui/column";

/** To the companion web app's own registration form, if there is such an app. */
export function RegistrationLink() {
  const { t, i18n } = useTranslation();
  const url = useSiteConfig()?.staticAppUrl;
  if (!url) return null;
  return (
    <Column>
      <p>
        <a href={withQuery(`${url}/#/inscription`, { language: i18n.language })}>
          {t("site::registerInApp")}
        </a>
      </p>
    </Column>
  );
}
