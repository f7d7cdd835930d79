import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { Card } from "@/ui/card";
import { fetchReleaseNote, type PurchaseFile } from "./api/purchase";
import styles from "./payment.module.css";
import { PdfButton } from "./pdf-button";

export function PickUpCard({ file }: { file: PurchaseFile }) {
  const { t } = useTranslation();
  const { culture } = useFormats();
  return (
    <Card title={t("collect::title")}>
      <p className={styles.note}>{t("collect::codeText")}</p>
      <p className={styles.code} data-testid="pick-up-code">
        {file.pickUpCode}
      </p>
      {(file.pickUpPlace || file.pickUpDetails) && (
        <section className={styles.way}>
          <h3>{t("collect::place")}</h3>
          {file.pickUpPlace && <strong>{file.pickUpPlace}</strong>}
          {file.pickUpDetails && <p className={styles.prose}>{file.pickUpDetails}</p>}
        </section>
      )}
      <PdfButton
        main
        name={t("collect::releaseNote")}
        load={() => fetchReleaseNote(file.purchase.productId, culture)}
      />
    </Card>
  );
}
