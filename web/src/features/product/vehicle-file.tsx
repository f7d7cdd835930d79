import { useState } from "react";
import { useTranslation } from "react-i18next";
import { isMasked, useVehicleRows } from "@/features/catalogue/public/use-vehicle-rows";
import type { Product, Schemas, VehicleDetails } from "@/lib/api/models";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { Picture } from "@/ui/picture";
import { GalleryViewer } from "./gallery-viewer";
import { FactList } from "./technical-details";
import styles from "./vehicle-file.module.css";

const AREAS = {
  body: "vehicleFile::body",
  glass: "vehicleFile::glass",
  interior: "vehicleFile::interior",
  mechanics: "vehicleFile::mechanics",
  wheels: "vehicleFile::wheels",
  electrics: "vehicleFile::electrics",
} as const;

const SEVERITIES = {
  minor: { tone: "neutral", label: "vehicleFile::minor" },
  major: { tone: "dark", label: "vehicleFile::major" },
} as const;

/** A vehicle's identity, keys and papers, and its condition report. */
export function VehicleFile({ product, details }: { product: Product; details: VehicleDetails }) {
  const { t } = useTranslation();
  const rows = useVehicleRows()(details);
  const { conditionReport, defects = [] } = details;

  return (
    <>
      {rows.length > 0 && (
        <Card title={t("vehicleFile::title")}>
          <FactList rows={rows} />
          {isMasked(details) && <p className={styles.note}>{t("vehicleFile::masked")}</p>}
        </Card>
      )}
      {(conditionReport || defects.length > 0) && (
        <Card title={t("vehicleFile::report")}>
          {conditionReport && <p className={styles.report}>{conditionReport}</p>}
          {defects.length > 0 && (
            <>
              <h3 className={styles.count}>{t("vehicleFile::defects", { number: defects.length })}</h3>
              <ul className={styles.defects}>
                {defects.map((defect, index) => (
                  // biome-ignore lint/suspicious/noArrayIndexKey: a defect has no id, and two may read the same
                  <Defect key={index} defect={defect} product={product} />
                ))}
              </ul>
            </>
          )}
        </Card>
      )}
    </>
  );
}

function Defect({ defect, product: { images } }: { defect: Schemas["Defect"]; product: Product }) {
  const { t } = useTranslation();
  const [enlarged, setEnlarged] = useState(false);
  const { description, area, severity, pictureId } = defect;
  const picture = images.find(({ id }) => id === pictureId);

  return (
    <li>
      <div>
        {(area || severity) && (
          <p className={styles.kind}>
            {area && <strong>{t(AREAS[area])}</strong>}
            {severity && <Badge tone={SEVERITIES[severity].tone}>{t(SEVERITIES[severity].label)}</Badge>}
          </p>
        )}
        <p>{description}</p>
      </div>
      {picture && (
        <button
          type="button"
          aria-label={t("vehicleFile::enlarge", { description })}
          onClick={() => setEnlarged(true)}
        >
          <Picture src={picture.urlSmallSize} alt="" loading="lazy" />
        </button>
      )}
      {picture && enlarged && (
        <GalleryViewer images={[picture]} name={description} first={0} onClose={() => setEnlarged(false)} />
      )}
    </li>
  );
}
