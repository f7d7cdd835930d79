import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { parseWholeNumber } from "@/lib/parse-whole-number";

type Paper = Schemas["VehiclePaper"];

/** What of a purchase its handover starts from. */
export interface Listed {
  vehicle: Pick<Schemas["Vehicle"], "mileage"> | null;
  vehicleDetails: Pick<Schemas["VehicleDetails"], "keys" | "papers"> | null;
}

export interface HandoverValues {
  keys: string;
  mileage: string;
  papers: Paper[];
  note: string;
}

const MOST = { keys: 20, mileage: 9_999_999 };

export const listedValues = ({ vehicle, vehicleDetails }: Listed): HandoverValues => ({
  keys: String(vehicleDetails?.keys ?? ""),
  mileage: String(vehicle?.mileage ?? ""),
  papers: vehicleDetails?.papers ?? [],
  note: "",
});

export const missingPapers = (due: Paper[], given: Paper[]) => due.filter((paper) => !given.includes(paper));

/** Either count may be left empty. */
export function checkHandover(values: HandoverValues, culture: string) {
  const check = (name: keyof typeof MOST, problem: MessageKey) =>
    values[name].trim() && (parseWholeNumber(values[name], culture) ?? Infinity) > MOST[name]
      ? problem
      : undefined;
  return { keys: check("keys", "yard::keysRange"), mileage: check("mileage", "yard::mileageRange") };
}

export const toRecord = (values: HandoverValues, culture: string) => ({
  keys: parseWholeNumber(values.keys, culture),
  mileage: parseWholeNumber(values.mileage, culture),
  papers: values.papers,
  note: values.note.trim() || null,
});
