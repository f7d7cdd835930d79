import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import layout from "@/ui/console/console.module.css";
import { Picture } from "@/ui/picture";
import { VehicleFacts } from "@/ui/vehicle-facts";
import type { Award } from "./api/awards";
import styles from "./desk.module.css";
import { LotLink } from "./lot-link";

export function AwardHeading({ award: { purchase, reference } }: { award: Award }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { productId } = purchase;
  return (
    <div className={styles.identity}>
      <Picture src={purchase.productImageUrl} alt="" className={styles.thumbnail} />
      <div>
        <h2>
          <LotLink productId={productId} name={purchase.productName} />
        </h2>
        <VehicleFacts vehicle={purchase.vehicle} />
        <p className={layout.note}>
          {[t("notice::lot", { productId }), reference, formats.day(purchase.date)]
            .filter(Boolean)
            .join(" · ")}
        </p>
      </div>
    </div>
  );
}
