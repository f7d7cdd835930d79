import { useTranslation } from "react-i18next";
import { VEHICLE_PAPERS } from "@/features/catalogue/public/use-vehicle-rows";
import type { Purchase, Schemas } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { fetchTransferDeclaration } from "../api/purchase";
import styles from "../payment.module.css";
import { PdfButton } from "../pdf-button";

export const hasPapers = ({ collection }: Purchase): boolean =>
  Boolean(collection?.isVehicle || collection?.handover);

/** The papers that a paid vehicle comes with, and what was handed over with a lot. */
export function LotPapers({ purchase: { collection, productId } }: { purchase: Purchase }) {
  const { t } = useTranslation();
  const formats = useFormats();
  if (!collection) return null;
  const { handover, papersDue, isVehicle } = collection;
  const { takenBy, keys, mileage, papers = [], note } = handover?.record ?? {};
  const names = (list: Schemas["VehiclePaper"][]) => list.map((paper) => t(VEHICLE_PAPERS[paper])).join(", ");
  const declaredAt = handover?.declaredAt;
  const declareBy = !declaredAt && handover?.declareBy;
  const facts = [
    [t("collect::handedOn"), handover && formats.fullDateTime(handover.date)],
    [t("collect::takenBy"), takenBy],
    [t("vehicleFile::keys"), keys === 0 ? t("vehicleFile::noKey") : keys?.toString()],
    [t("collect::mileage"), mileage != null && `${formats.number(mileage)}\u00a0km`],
    [t("vehicleFile::papers"), names(papers)],
    [
      t(handover ? "collect::papersUnrecorded" : "collect::papersDue"),
      names(papersDue.filter((paper) => !papers.includes(paper))),
    ],
    [t("collect::note"), note],
    [t("collect::declareBy"), declareBy && formats.day(declareBy)],
    [t("collect::declaredAt"), declaredAt && formats.day(declaredAt)],
  ] as const;

  return (
    <div className={styles.lines}>
      <dl className={styles.facts}>
        {facts.map(
          ([label, value]) =>
            value && (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      {isVehicle && (
        <div className={styles.actions}>
          <PdfButton
            name={t("collect::declaration")}
            about={t("notice::lot", { productId })}
            load={() => fetchTransferDeclaration(productId)}
          />
        </div>
      )}
    </div>
  );
}
