import { useTranslation } from "react-i18next";
import { Badge } from "@/ui/badge";
import layout from "@/ui/console/console.module.css";
import type { ClientFile } from "../models";

export function ClientBadges({ client }: { client: ClientFile["client"] }) {
  const { t } = useTranslation();
  return (
    <div className={layout.row}>
      {client.blacklisted && <Badge tone="bad">{t("adminClients::blacklisted")}</Badge>}
      {client.isVip && <Badge tone="good">{t("adminClients::vip")}</Badge>}
      {client.isAdmin && <Badge tone="dark">{t("adminClients::admin")}</Badge>}
      {client.sellerId !== null && <Badge tone="info">{t("admin::seller")}</Badge>}
      {!client.emailValidated && <Badge tone="warning">{t("adminClients::unvalidated")}</Badge>}
    </div>
  );
}
