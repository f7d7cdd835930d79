import { IconReportMoney } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { StatementTable } from "@/features/staff/public/statement-table";
import { classNames } from "@/lib/class-names";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import layout from "@/ui/console/console.module.css";
import { DownloadButton } from "@/ui/console/download-button";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { requestStatementFile, useStatement } from "./api/statement";
import styles from "./desk.module.css";

function standingOf(balance: number): MessageKey {
  if (balance === 0) return "deskStatement::even";
  return balance > 0 ? "deskStatement::owed" : "deskStatement::owing";
}

export function StatementPage() {
  const { t } = useTranslation();
  const { money, culture } = useFormats();
  const list = useStatement();
  const balance = list.firstPage?.balance;

  return (
    <>
      <PageHead title={t("sellerNav::statement")} intro={t("deskStatement::intro")}>
        <DownloadButton fileName="releve.csv" request={() => requestStatementFile(culture)}>
          {t("listActions::wholeStatement")}
        </DownloadButton>
      </PageHead>
      {balance !== undefined && (
        <details className={styles.standing}>
          <summary>
            {t(standingOf(balance))} <strong className={styles.balance}>{money(Math.abs(balance))}</strong>
          </summary>
          <div className={classNames(layout.columns, layout.note)}>
            <p>{t("deskStatement::cards")}</p>
            <p>{t("deskStatement::transfers")}</p>
            <p>{t("deskStatement::fees")}</p>
          </div>
        </details>
      )}
      <StatementTable
        list={list}
        empty={<EmptyState icon={IconReportMoney} title={t("deskStatement::none")} />}
      />
    </>
  );
}
