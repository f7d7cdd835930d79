import { IconBell } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { useCurrentUser } from "@/features/account/public/current-account";
import { NoMailYet } from "@/features/account/public/no-mail-yet";
import { routes } from "@/lib/paths";
import { ButtonLink } from "@/ui/button";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { Pending } from "@/ui/pending";
import { AlertRow } from "./alert-row";
import styles from "./alerts.module.css";
import { useAlerts } from "./api/alerts";

export function AlertsPage() {
  const { t } = useTranslation();
  const { user_id: clientId, email_verified: isMailed } = useCurrentUser();
  const query = useAlerts(clientId);
  const { data: alerts } = query;

  return (
    <>
      <PageHead title={t("alerts::title")} intro={isMailed ? t("alerts::intro") : undefined} />
      <NoMailYet about="alerts" />
      {!alerts && <Pending query={query} height="16rem" />}
      {alerts?.length === 0 && (
        <EmptyState icon={IconBell} title={t("alerts::emptyTitle")} text={t("alerts::emptyText")}>
          <ButtonLink to={routes.sales}>{t("catalogue::browse")}</ButtonLink>
        </EmptyState>
      )}
      <div className={styles.rows}>
        {alerts?.map((alert) => (
          <AlertRow key={alert.id} alert={alert} clientId={clientId} />
        ))}
      </div>
    </>
  );
}
