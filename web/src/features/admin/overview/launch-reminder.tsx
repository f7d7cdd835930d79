import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { adminPaths } from "@/lib/console-paths";
import { Callout } from "@/ui/callout";
import type { Overview } from "../models";

/** Nothing once the launch checklist is complete. */
export function LaunchReminder({ isReadyToLaunch, setup }: Overview) {
  const { t } = useTranslation();
  if (isReadyToLaunch) return null;
  return (
    <Callout tone="warning" title={t("adminHome::notReady")}>
      {!setup.sendsMail && <p>{t("adminHome::noMailText")}</p>}
      <Link to={adminPaths.launch}>{t("adminHome::seeChecklist")}</Link>
    </Callout>
  );
}
