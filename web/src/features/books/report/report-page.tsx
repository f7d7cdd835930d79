import { IconCalendarOff, IconChartBar } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { useParams } from "react-router";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { isOutage } from "@/lib/api/envelope";
import { sellerPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import { positiveInteger } from "@/lib/paths";
import { ButtonLink } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { Pending } from "@/ui/pending";
import { type DayReport, requestDayFile, useDayReport } from "../api/day-report";
import { Downloads } from "../downloads";
import { KeyFigures } from "./key-figures";
import { Outcome } from "./outcome";
import styles from "./report.module.css";
import { BestLots, ByCategory, ByGain } from "./report-charts";

export function ReportPage() {
  const { t } = useTranslation();
  const query = useDayReport(positiveInteger(useParams().saleDayId) ?? 0, useFormats().culture);
  if (query.error && !isOutage(query.error)) {
    return (
      <EmptyState icon={IconCalendarOff} title={t("dayList::notFound")} titleAs="h1">
        <ButtonLink variant="dark" to={sellerPaths.saleDays}>
          {t("sellerNav::saleDays")}
        </ButtonLink>
      </EmptyState>
    );
  }
  if (!query.data) return <Pending query={query} height="24rem" titleAs="h1" />;
  return <Report key={query.data.saleDay.id} report={query.data} isStale={query.isError} />;
}

function Report({ report, isStale }: { report: DayReport; isStale: boolean }) {
  const { t } = useTranslation();
  const { culture, day } = useFormats();
  const { seller } = useSellerOverview();
  const { id, title } = report.saleDay;
  const file = (label: string, name: "report.pdf" | "papers.zip") => ({
    label,
    name,
    request: (signal: AbortSignal) => requestDayFile(name, id, culture, signal),
  });

  return (
    <>
      <PageHead title={t("dayReport::titleOf", { title })} />
      <p className={styles.subject}>
        {[seller.name, day(report.endDate), report.decision].filter(Boolean).join(" · ")}
      </p>
      {report.lots === 0 ? (
        <EmptyState icon={IconChartBar} title={t("dayReport::noLots")} />
      ) : (
        <>
          <Downloads
            files={[file(t("dayReport::pdf"), "report.pdf"), file(t("dayReport::papers"), "papers.zip")]}
          >
            <ButtonLink variant="light" size="small" to={`${sellerPaths.accounts}?journee=${id}`}>
              {t("books::invoices")}
            </ButtonLink>
          </Downloads>
          {isStale && (
            <Callout tone="warning" role="status">
              {t("dayReport::stale")}
            </Callout>
          )}
          {report.openLots > 0 && <Callout tone="info">{t("dayReport::provisional")}</Callout>}
          <KeyFigures report={report} />
          <div className={styles.charts}>
            <Outcome report={report} />
            {report.sold.lots > 0 && (
              <>
                <ByGain report={report} />
                <ByCategory report={report} />
                <BestLots report={report} />
              </>
            )}
          </div>
        </>
      )}
    </>
  );
}
