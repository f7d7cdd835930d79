import { useTranslation } from "react-i18next";
import type { VehicleDetails } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";

export const VEHICLE_PAPERS = {
  registration_certificate: "vehicleFile::registrationCertificate",
  situation_certificate: "vehicleFile::situationCertificate",
  inspection_report: "vehicleFile::inspectionReport",
  service_book: "vehicleFile::serviceBook",
  manual: "vehicleFile::manual",
} as const;

/** The server puts this sign in place of what it hides of a plate or a VIN. */
export const isMasked = ({ plate, vin }: VehicleDetails): boolean => `${plate}${vin}`.includes("•");

/** What identifies a vehicle and what comes with it, as far as its seller has said. */
export function useVehicleRows(): (details: Partial<VehicleDetails>) => { label: string; value: string }[] {
  const { t } = useTranslation();
  const formats = useFormats();
  return ({ plate, vin, inspectionDate, keys, papers = [] }) =>
    [
      { label: t("vehicleFile::plate"), value: plate },
      { label: t("vehicleFile::vin"), value: vin },
      { label: t("vehicleFile::inspection"), value: inspectionDate && formats.calendarDay(inspectionDate) },
      { label: t("vehicleFile::keys"), value: keys === 0 ? t("vehicleFile::noKey") : keys?.toString() },
      { label: t("vehicleFile::papers"), value: papers.map((paper) => t(VEHICLE_PAPERS[paper])).join(", ") },
    ].flatMap(({ label, value }) => (value ? [{ label, value }] : []));
}
