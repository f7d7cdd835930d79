import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import layout from "@/ui/console/console.module.css";
import { DownloadButton } from "@/ui/console/download-button";
import { AWARD_STATUSES, StatusBadge } from "@/ui/console/status-badges";
import { requestTransferDeclaration, type YardLot } from "../api/pick-ups";
import { missingPapers } from "./handover-values";
import { LotTitle } from "./lot-title";
import { useYardWords } from "./use-yard-words";
import styles from "./yard.module.css";

export function GoneLots({ lots }: { lots: YardLot[] }) {
  const { t } = useTranslation();
  const words = useYardWords();
  if (lots.length === 0) return null;
  const [soonest] = lots
    .flatMap(({ purchase: { status, collection } }) => {
      const handover = collection?.handover;
      return status === "collected" && handover?.declareBy && !handover.declaredAt ? handover.declareBy : [];
    })
    .sort();

  return (
    <Card title={t("yard::gone")}>
      {soonest && (
        <Callout tone="info" title={t("yard::declareBefore", { date: words.day(soonest) })}>
          {t("yard::declareText")}
        </Callout>
      )}
      <ul className={styles.lots}>
        {lots.map((lot) => (
          <li key={lot.purchase.productId}>
            <div className={styles.heading}>
              <LotTitle lot={lot} />
              <StatusBadge {...AWARD_STATUSES[lot.purchase.status]} />
            </div>
            <HandoverReceipt lot={lot} />
          </li>
        ))}
      </ul>
    </Card>
  );
}

/** What was recorded as a lot left, with a vehicle's transfer declaration. */
export function HandoverReceipt({ lot: { purchase } }: { lot: YardLot }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const words = useYardWords();
  const { productId, productName, collection } = purchase;
  const record = collection?.handover?.record;
  const date = formats.dateTime(collection?.handover?.date ?? purchase.date);
  const missing = record ? missingPapers(collection.papersDue, record.papers ?? []) : [];
  return (
    <div className={layout.lines}>
      <p className={styles.taken}>
        {record?.takenBy
          ? t("yard::takenOnBy", { date, name: record.takenBy })
          : t("yard::takenOn", { date })}
      </p>
      {record && <p className={layout.note}>{words.record(record)}</p>}
      {missing.length > 0 && (
        <p className={styles.missing}>{t("yard::missing", { papers: words.papers(missing) })}</p>
      )}
      {collection?.isVehicle && (
        <DownloadButton
          request={() => requestTransferDeclaration(productId)}
          fileName={`cession-${productId}.pdf`}
        >
          {t("yard::declaration")}
          <span className="visually-hidden"> {productName}</span>
        </DownloadButton>
      )}
    </div>
  );
}
