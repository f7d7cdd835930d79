import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { REPORT_GROUNDS } from "@/features/product/public/report-grounds";
import { useFormats } from "@/lib/i18n/use-formats";
import { Badge } from "@/ui/badge";
import layout from "@/ui/console/console.module.css";
import { ReasonDialog } from "@/ui/console/reason-dialog";
import { decideOnReport } from "../api/reports";
import { Facts } from "../facts";
import type { ListingReport } from "../models";
import { SmallButton } from "../small-button";
import type { PageDialog } from "../use-dialog";

export const DECISIONS = [
  {
    uphold: true,
    label: "adminReports::uphold",
    text: "adminReports::upholdText",
    hint: "adminReports::upholdHint",
  },
  {
    uphold: false,
    label: "adminReports::dismiss",
    text: "adminReports::dismissText",
    hint: "adminReports::dismissHint",
  },
] as const;

export function ReportDetails({ report, dialog }: { report: ListingReport; dialog: PageDialog }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { id, form, productId, productName } = report;

  const ask = ({ uphold, label, text, hint }: (typeof DECISIONS)[number]) =>
    dialog.open(
      <ReasonDialog
        title={t(label)}
        confirm={t(label)}
        hint={t(hint)}
        action={(reason) => decideOnReport(id, { uphold, reason })}
        onClose={dialog.close}
      >
        <strong>{productName}</strong>
        <p>{t(text)}</p>
      </ReasonDialog>,
    );

  return (
    <>
      <div className={layout.spread}>
        <Badge tone="warning">{t(REPORT_GROUNDS[form.ground])}</Badge>
        <Link to={report.productPageUrl} target="_blank">
          {t("admin::lotNumber", { id: productId })}
        </Link>
      </div>
      <p className={layout.typed}>{form.explanation}</p>
      <Facts
        facts={[
          [t("admin::seller"), report.sellerName],
          [t("adminLog::actor"), form.name],
          [t("form::email"), form.email],
          [t("admin::date"), formats.shortDateTime(report.date)],
          [t("adminReports::decision"), report.reason],
        ]}
      />
      {report.status === "open" && (
        <div className={layout.row}>
          {DECISIONS.map((decision) => (
            <SmallButton key={decision.label} onClick={() => ask(decision)}>
              {t(decision.label)}
            </SmallButton>
          ))}
        </div>
      )}
    </>
  );
}
