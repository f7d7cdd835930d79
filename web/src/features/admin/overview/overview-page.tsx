import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { SalesOverTime } from "@/features/staff/public/sales-over-time";
import { adminPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { PageHead } from "@/ui/page-head";
import { useIsAdministrator, useMayOpen } from "../access";
import styles from "../admin.module.css";
import { useOverview } from "../api/use-overview";
import { CertificateWarning } from "./certificate-warning";
import { LaunchReminder } from "./launch-reminder";
import { SetupGuide } from "./setup-guide";

const QUEUES = [
  ["heldSales", "adminNav::heldSales", adminPaths.heldSales],
  ["lotsToModerate", "adminHome::lots", adminPaths.moderation],
  ["reportsToReview", "adminNav::reports", adminPaths.reports],
  ["flagsToReview", "adminFlags::task", adminPaths.flags],
  ["sellerRequests", "adminHome::requests", adminPaths.requests],
  ["documentsToReview", "adminHome::documents", adminPaths.documents],
  ["cardsToReview", "adminHome::cards", adminPaths.payments],
  ["failingJobs", "adminNav::jobs", adminPaths.jobs],
] as const;

const ACTIVITY = [
  ["liveSales", "adminHome::live", adminPaths.sales],
  ["sellers", "adminNav::sellers", adminPaths.sellers],
] as const;

export function OverviewPage() {
  const { t } = useTranslation();
  const formats = useFormats();
  const { data: overview } = useOverview();
  const isAdministrator = useIsAdministrator();
  const mayOpen = useMayOpen();
  if (!overview) return null;

  const waiting = QUEUES.filter(([name, , to]) => overview[name] > 0 && mayOpen(to));
  const tiles = (figures: (typeof QUEUES | typeof ACTIVITY)[number][]) => (
    <div className={styles.tiles}>
      {figures.map(([name, label, to]) => (
        <Link key={name} to={to}>
          <strong>{formats.number(overview[name])}</strong> {t(label)}
        </Link>
      ))}
    </div>
  );

  return (
    <>
      <PageHead title={t("adminNav::overview")} />
      <CertificateWarning certificate={overview.certificate} />
      {isAdministrator && <LaunchReminder {...overview} />}
      <Card title={t("adminHome::waiting")}>
        {waiting.length > 0 && tiles(waiting)}
        {overview.bankChanges.length > 0 && (
          <Callout tone="warning" title={t("adminHome::bankChanges")}>
            <ul>
              {overview.bankChanges.map(({ id, name }) => (
                <li key={id}>
                  <Link to={adminPaths.seller(id)}>{name}</Link>
                </li>
              ))}
            </ul>
          </Callout>
        )}
        {waiting.length + overview.bankChanges.length === 0 && <p>{t("adminHome::nothing")}</p>}
      </Card>
      {isAdministrator && <SetupGuide overview={overview} />}
      <Card title={t("adminHome::activity")}>{tiles(ACTIVITY.filter(([, , to]) => mayOpen(to)))}</Card>
      {isAdministrator && <SalesOverTime of="admin" />}
    </>
  );
}
