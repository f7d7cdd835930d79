import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useCurrentClient } from "@/features/account/public/current-account";
import { ReceiptDownloads } from "@/features/record/public/receipt-downloads";
import { saveFile } from "@/lib/save-file";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { FormFailure } from "@/ui/form/form-failure";
import { exportData } from "./api/export-data";
import { DeletionDialog } from "./deletion-dialog";
import styles from "./profile.module.css";

export function DataCard() {
  const { t } = useTranslation();
  const client = useCurrentClient();
  const [deleting, setDeleting] = useState(false);
  const download = useMutation({
    async mutationFn() {
      const data = await exportData(client.id);
      const content = new Blob([JSON.stringify(data, null, 2)], { type: "application/json" });
      saveFile(`export-${data.exportDate.slice(0, 10)}.json`, content);
    },
  });

  return (
    <Card title={t("privacy::title")}>
      <div className={styles.entry}>
        <p>
          <strong>{t("profile::export")}</strong>
          {t("profile::exportText")}
        </p>
        <Button variant="light" size="small" busy={download.isPending} onClick={() => download.mutate()}>
          {t("action::download")}
        </Button>
      </div>
      <FormFailure failure={download.error} />
      <ReceiptDownloads account={client.id}>
        <strong>{t("receipts::title")}</strong>
        {t("receipts::ofAccount")}
      </ReceiptDownloads>
      <div className={styles.entry}>
        <p>
          <strong>{t("deletion::title")}</strong>
          {t("deletion::text")}
        </p>
        <Button variant="light" size="small" onClick={() => setDeleting(true)}>
          {t("action::delete")}
        </Button>
      </div>
      {deleting && <DeletionDialog onClose={() => setDeleting(false)} />}
    </Card>
  );
}
