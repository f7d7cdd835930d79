import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { adminPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import { Card } from "@/ui/card";
import { PageHead } from "@/ui/page-head";
import styles from "../admin.module.css";
import { useOverview } from "../api/use-overview";
import { CertificateWarning } from "./certificate-warning";
import { MissingSettings } from "./missing-settings";
import { SetupGuide } from "./setup-guide";

const QUEUES = [
  ["heldSales", "adminNav::heldSales", adminPaths.heldSales],
  ["lotsToModerate", "adminHome::lots", adminPaths.moderation],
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
  if (!overview) return null;

  const waiting = QUEUES.filter(([name]) => overview[name] > 0);
  const tiles = (figures: typeof waiting | typeof ACTIVITY) => (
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
      <Card title={t("adminHome::waiting")}>
        {waiting.length > 0 ? tiles(waiting) : <p>{t("adminHome::nothing")}</p>}
      </Card>
      <SetupGuide overview={overview} />
      <Card title={t("adminHome::activity")}>{tiles(ACTIVITY)}</Card>
      <MissingSettings setup={overview.setup} />
    </>
  );
}
