import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useSiteConfig } from "@/lib/api/site-config";
import { paths } from "@/lib/paths";
import { Callout } from "@/ui/callout";

/** Goes wherever the user is told to look in his mail, which the demo does not send. */
export function DemoMailNote() {
  const { t } = useTranslation();
  if (useSiteConfig()?.storeKind !== "demo") return null;
  return (
    <Callout tone="info">
      {t("register::demoMail")} <Link to={paths.demoMailbox}>{t("mailbox::open")}</Link>
    </Callout>
  );
}
