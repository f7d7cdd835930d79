import { useTranslation } from "react-i18next";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import type { ImportPreview } from "../api/models";
import shared from "../seller-lots.module.css";

/** For a plain import whose file looks like an update: its references are known, or it has too little to make lots. */
export function UpdateOffer({ preview, onAccept }: { preview: ImportPreview; onAccept(): void }) {
  const { t } = useTranslation();
  const { existingCount, duplicateCount, missingFields, columns } = preview;
  const known = existingCount - duplicateCount;
  const isPartial =
    missingFields.includes("name") && columns.some(({ fields }) => fields.includes("reference"));
  if (known === 0 && !isPartial) return null;
  return (
    <Callout tone="info">
      <div className={shared.spread}>
        {known > 0 ? t("lotUpdate::known", { total: known }) : t("lotUpdate::partial")}
        <Button variant="dark" size="small" onClick={onAccept}>
          {t("lotUpdate::accept")}
        </Button>
      </div>
    </Callout>
  );
}
