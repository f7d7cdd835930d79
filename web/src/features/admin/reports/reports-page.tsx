import { IconFlag } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { FilterTabs } from "@/ui/console/filter-tabs";
import { PagedList } from "@/ui/console/paged-list";
import { useUrlFilter } from "@/ui/console/use-url-filter";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { useReports } from "../api/reports";
import { useDialog } from "../use-dialog";
import { ReportCard } from "./report-card";

const TABS = ["open", "upheld", "dismissed"] as const;
const LABELS = {
  open: "adminRequests::open",
  upheld: "adminReports::upheld",
  dismissed: "adminReports::dismissed",
} as const;

export function ReportsPage() {
  const { t } = useTranslation();
  const [status, setStatus] = useUrlFilter("etat", TABS);
  const list = useReports(status);
  const dialog = useDialog();
  return (
    <>
      <PageHead title={t("adminNav::reports")} intro={t("adminReports::intro")} />
      <FilterTabs
        label={t("admin::status")}
        options={TABS.map((value) => ({ value, label: t(LABELS[value]) }))}
        value={status}
        onChange={setStatus}
      />
      <PagedList list={list} empty={<EmptyState icon={IconFlag} title={t("adminReports::empty")} />}>
        {(reports) => reports.map((report) => <ReportCard key={report.id} report={report} dialog={dialog} />)}
      </PagedList>
      {dialog.element}
    </>
  );
}
