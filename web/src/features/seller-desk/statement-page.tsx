import { IconReportMoney } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { StatementTable } from "@/features/staff/public/statement-table";
import { classNames } from "@/lib/class-names";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import { Card } from "@/ui/card";
import layout from "@/ui/console/console.module.css";
import { DownloadButton } from "@/ui/console/download-button";
import { PagedList } from "@/ui/console/paged-list";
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

  return (
    <>
      <PageHead title={t("sellerNav::statement")} intro={t("deskStatement::intro")}>
        <DownloadButton fileName="releve.csv" request={() => requestStatementFile(culture)}>
          {t("deskStatement::export")}
        </DownloadButton>
      </PageHead>
      {list.data && (
        <Card>
          <p className={layout.lines}>
            {t(standingOf(list.data.balance))}{" "}
            <strong className={styles.balance}>{money(Math.abs(list.data.balance))}</strong>
          </p>
          <div className={classNames(layout.columns, layout.note)}>
            <p>{t("deskStatement::cards")}</p>
            <p>{t("deskStatement::transfers")}</p>
            <p>{t("deskStatement::fees")}</p>
          </div>
        </Card>
      )}
      <PagedList list={list} empty={<EmptyState icon={IconReportMoney} title={t("deskStatement::none")} />}>
        {(entries) => <StatementTable entries={entries} />}
      </PagedList>
    </>
  );
}
