import { IconFlag } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { REPORT_GROUNDS } from "@/features/product/public/report-grounds";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { useLotColumn } from "@/ui/console/table/lot-column";
import { useUrlFilter } from "@/ui/console/use-url-filter";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { decideOnReport, useReports } from "../api/reports";
import type { ListingReport } from "../models";
import { useDialog } from "../use-dialog";
import { DECISIONS, ReportDetails } from "./report-details";

const TABS = ["open", "upheld", "dismissed"] as const;
const LABELS = {
  open: "adminRequests::open",
  upheld: "adminReports::upheld",
  dismissed: "adminReports::dismissed",
} as const;

export function ReportsPage() {
  const { t } = useTranslation();
  const [status] = useUrlFilter("etat", TABS);
  const list = useReports(status);
  const { lotColumn, lotText } = useLotColumn<ListingReport>((report) => report);
  const dialog = useDialog();
  return (
    <>
      <PageHead title={t("adminNav::reports")} intro={t("adminReports::intro")} />
      <LoadedTable
        label={t("adminNav::reports")}
        list={list}
        tabs={{
          param: "etat",
          label: t("admin::status"),
          options: TABS.map((value) => ({ value, label: t(LABELS[value]) })),
        }}
        rowKey={({ id }) => id}
        rowName={lotText}
        empty={<EmptyState icon={IconFlag} title={t("adminReports::empty")} />}
        columns={[
          lotColumn,
          { id: "numero", header: t("adminLog::lot"), shown: "never", value: ({ productId }) => productId },
          {
            id: "vendeur",
            header: t("admin::seller"),
            shown: "wide",
            value: ({ sellerName }) => sellerName,
            facet: ({ sellerName }) => sellerName,
          },
          {
            id: "motif",
            header: t("admin::reason"),
            width: 12,
            value: ({ form }) => t(REPORT_GROUNDS[form.ground]),
            facet: ({ form }) => form.ground,
          },
          {
            id: "explication",
            header: t("admin::detail"),
            shown: "wide",
            value: ({ form }) => form.explanation,
          },
          { id: "nom", header: t("adminLog::actor"), shown: "never", value: ({ form }) => form.name },
          { id: "email", header: t("form::email"), shown: "never", value: ({ form }) => form.email },
          {
            id: "decision",
            header: t("adminReports::decision"),
            shown: "never",
            value: ({ reason }) => reason,
          },
          { id: "date", header: t("admin::date"), kind: "date", width: 7.5, value: ({ date }) => date },
        ]}
        actions={(status === "open" ? DECISIONS : []).map(({ uphold, label, text, hint }) => ({
          label: t(label),
          text: t(text),
          reason: { hint: t(hint) },
          run: ({ id }: ListingReport, reason: string) => decideOnReport(id, { uphold, reason }),
        }))}
        details={(report) => <ReportDetails report={report} dialog={dialog} />}
      />
      {dialog.element}
    </>
  );
}
