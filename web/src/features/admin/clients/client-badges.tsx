import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Badge } from "@/ui/badge";
import layout from "@/ui/console/console.module.css";
import type { ClientFile } from "../models";
import { MARKETPLACE_ROLES } from "../roles";

export function ClientBadges({ client, children }: { client: ClientFile["client"]; children?: ReactNode }) {
  const { t } = useTranslation();
  return (
    <div className={layout.row}>
      {client.blacklisted && <Badge tone="bad">{t("adminClients::blacklisted")}</Badge>}
      {client.isVip && <Badge tone="good">{t("adminClients::vip")}</Badge>}
      {client.isVerifiedCompany && <Badge tone="good">{t("adminClients::verified")}</Badge>}
      {client.marketplaceRole && <Badge tone="dark">{t(MARKETPLACE_ROLES[client.marketplaceRole])}</Badge>}
      {client.sellerId !== null && <Badge tone="info">{t("admin::seller")}</Badge>}
      {!client.emailValidated && <Badge tone="warning">{t("adminClients::unvalidated")}</Badge>}
      {children}
    </div>
  );
}
