import { useTranslation } from "react-i18next";
import type { BankDetails } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Card } from "@/ui/card";
import { type Basket, fetchReleaseNote } from "../api/baskets";
import styles from "../payment.module.css";
import { PdfButton } from "../pdf-button";
import { StopSection } from "./stop-section";

/** The code and the note that release a basket's paid lots, and each town in which some wait. */
export function CollectionCard({ basket, seller }: { basket: Basket; seller: BankDetails | undefined }) {
  const { t } = useTranslation();
  const { culture } = useFormats();
  // A purchase may be known to be paid before its basket has been read again.
  if (!basket.pickUpCode) return null;
  return (
    <Card title={t("purchase::stagePickUp")}>
      <p className={styles.note}>{t("collect::codeText")}</p>
      <p className={styles.code} data-testid="pick-up-code">
        {basket.pickUpCode}
      </p>
      <PdfButton
        main
        name={t("collect::releaseNote")}
        load={() => fetchReleaseNote(basket.summary.id, culture)}
      />
      {basket.stops.map(
        (stop) =>
          stop.deadline && (
            <StopSection
              key={stop.town}
              basket={basket}
              stop={stop}
              deadline={stop.deadline}
              seller={seller}
            />
          ),
      )}
    </Card>
  );
}
