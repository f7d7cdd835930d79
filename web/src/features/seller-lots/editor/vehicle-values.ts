import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { parseWholeNumber } from "@/lib/parse-whole-number";

type VehicleDetails = Schemas["VehicleDetails"];

export const MOST_DEFECTS = 60;
const MOST_KEYS = 20;

/** A defect as its inputs hold it. */
export interface DefectRow {
  key: number;
  description: string;
  area: Schemas["DefectArea"] | "";
  severity: Schemas["DefectSeverity"] | "";
  pictureId: number | null;
}

let made = 0;

export const newDefect = (defect?: Schemas["Defect"]): DefectRow => ({
  key: ++made,
  description: defect?.description ?? "",
  area: defect?.area ?? "",
  severity: defect?.severity ?? "",
  pictureId: defect?.pictureId ?? null,
});

export const filledDefects = (defects: DefectRow[]) =>
  defects.filter(
    ({ description, area, severity, pictureId }) => description.trim() || area || severity || pictureId,
  );

export const lacksWords = (defect: DefectRow) =>
  !defect.description.trim() && filledDefects([defect]).length > 0;

export const vehicleValues = (details: Partial<VehicleDetails> = {}) => ({
  plate: details.plate ?? "",
  vin: details.vin ?? "",
  showsIdentity: details.showsIdentity ?? false,
  inspectionDate: details.inspectionDate ?? "",
  keys: String(details.keys ?? ""),
  papers: details.papers ?? [],
  conditionReport: details.conditionReport ?? "",
  defects: details.defects?.map((defect) => newDefect(defect)) ?? [],
});

export type VehicleValues = ReturnType<typeof vehicleValues>;

export function checkVehicle(values: VehicleValues, culture: string) {
  const problems: { [Name in keyof VehicleValues]?: MessageKey } = {};
  const keys = parseWholeNumber(values.keys, culture);
  if (values.keys.trim() && (keys === null || keys > MOST_KEYS)) problems.keys = "lotVehicle::keysProblem";
  if (values.defects.some(lacksWords)) problems.defects = "form::required";
  return problems;
}

/** The server replaces these details as a whole, so none may be left out. */
export const vehicleBody = (values: VehicleValues, culture: string): VehicleDetails => ({
  plate: values.plate || null,
  vin: values.vin || null,
  showsIdentity: values.showsIdentity,
  inspectionDate: values.inspectionDate || null,
  // What is no number must differ from an empty field, so that the form counts as changed.
  keys: values.keys.trim() ? (parseWholeNumber(values.keys, culture) ?? -1) : null,
  papers: values.papers,
  conditionReport: values.conditionReport || null,
  defects: filledDefects(values.defects).map(({ description, area, severity, pictureId }) => ({
    description,
    area: area || null,
    severity: severity || null,
    pictureId,
  })),
});

export const hasVehicleDetails = (values: VehicleValues, culture: string) =>
  Object.values(vehicleBody(values, culture)).some((value) =>
    Array.isArray(value) ? value.length > 0 : value !== null && value !== false,
  );
