import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { Card } from "@/ui/card";
import { DownloadButton } from "@/ui/console/download-button";
import { requestUnfinishedLots } from "../api/imports";
import shared from "../seller-lots.module.css";
import styles from "./update-guide.module.css";

export function UpdateGuide() {
  const { t } = useTranslation();
  const { culture } = useFormats();
  return (
    <Card title={t("lotUpdate::guide")}>
      <ol className={styles.steps}>
        <li>{t("lotUpdate::exportStep")}</li>
        <li>{t("lotUpdate::editStep")}</li>
        <li>{t("lotUpdate::importStep")}</li>
      </ol>
      <div className={shared.actions}>
        <DownloadButton fileName="lots.csv" request={() => requestUnfinishedLots(culture)}>
          {t("lotUpdate::export")}
        </DownloadButton>
      </div>
    </Card>
  );
}
