import { useTranslation } from "react-i18next";
import { StatementTable } from "@/features/staff/public/statement-table";
import { useFormats } from "@/lib/i18n/use-formats";
import { Card } from "@/ui/card";
import layout from "@/ui/console/console.module.css";
import { DownloadButton } from "@/ui/console/download-button";
import { requestStatementFile, useStatement } from "../api/sellers";
import type { Seller } from "../models";
import { SmallButton } from "../small-button";
import { useDialog } from "../use-dialog";
import { Balance } from "./balance";
import { PayoutDialog } from "./payout-dialog";

export function StatementCard({ seller }: { seller: Seller }) {
  const { t } = useTranslation();
  const { culture } = useFormats();
  const list = useStatement(seller.id);
  const dialog = useDialog();
  const balance = list.firstPage?.balance;
  return (
    <Card title={t("adminSellers::statement")}>
      {balance !== undefined && (
        <div className={layout.spread}>
          <p role="status">
            <Balance euros={balance} />
          </p>
          <div className={layout.row}>
            <SmallButton
              onClick={() =>
                dialog.open(<PayoutDialog seller={seller} balance={balance} onClose={dialog.close} />)
              }
            >
              {t("adminSellers::record")}
            </SmallButton>
            <DownloadButton
              fileName={`${seller.slug}.csv`}
              request={() => requestStatementFile(seller.id, culture)}
            >
              {t("listActions::wholeStatement")}
            </DownloadButton>
          </div>
        </div>
      )}
      <StatementTable list={list} empty={<p>{t("deskStatement::none")}</p>} />
      {dialog.element}
    </Card>
  );
}
