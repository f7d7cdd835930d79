import type { Attributes } from "@/lib/api/models";
import { cleanEmail, emailProblem } from "@/lib/email";
import type { MessageKey } from "@/lib/i18n/options";
import { withoutInvisibleMarks } from "@/lib/invisible-marks";
import { parseWholeNumber } from "@/lib/parse-whole-number";
import type { CorrectionForm, EditableLot } from "../api/models";
import { filledPairs, newPair } from "./pairs";
import { checkVehicle, vehicleBody, vehicleValues } from "./vehicle-values";

const COUNTS = ["year", "mileage", "hours", "surface", "landSurface", "rooms"] as const;
const LARGEST_COUNT = 999_999_999;
const MAX_KEY_POINTS = 30;
const LONGEST_KEY_POINT = 200;

export function listingValues(lot?: EditableLot) {
  const particulars: Partial<EditableLot["particulars"]> = lot?.particulars ?? {};
  const { attributes, supervisor } = particulars;
  const attribute = (name: keyof Attributes) => String(attributes?.[name] ?? "");
  return {
    name: lot?.name ?? "",
    categoryId: String(lot?.categoryId ?? ""),
    reference: lot?.reference ?? "",
    description: lot?.description ?? "",
    details: lot?.details.map(({ libelle, value }) => newPair(libelle, value)) ?? [],
    keyPoints: particulars.keyPoints?.join("\n") ?? "",
    kind: particulars.kind ?? "",
    brand: particulars.brand ?? "",
    model: particulars.model ?? "",
    version: particulars.version ?? "",
    ...vehicleValues(particulars.vehicleDetails),
    year: attribute("year"),
    firstRegistration: attribute("firstRegistration"),
    mileage: attribute("mileage"),
    hours: attribute("hours"),
    energy: attribute("energy"),
    gearbox: attribute("gearbox"),
    surface: attribute("surface"),
    landSurface: attribute("landSurface"),
    rooms: attribute("rooms"),
    energyLabel: attribute("energyLabel"),
    emissionLabel: attribute("emissionLabel"),
    zoning: particulars.zoning ?? "",
    virtualTourUrl: particulars.virtualTourUrl ?? "",
    city: lot?.city ?? "",
    inseeCode: particulars.inseeCode ?? "",
    address: particulars.address ?? "",
    viewingDetails: particulars.viewingDetails ?? "",
    pickUpDetails: particulars.pickUpDetails ?? "",
    decision: particulars.decision ?? "",
    "supervisor.name": supervisor?.name ?? "",
    "supervisor.phone": supervisor?.phone ?? "",
    "supervisor.email": supervisor?.email ?? "",
    "supervisor.picturePath": supervisor?.picturePath ?? "",
    isPrivate: lot?.isPrivate ?? false,
  };
}

export type ListingValues = ReturnType<typeof listingValues>;

const lines = (text: string) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

export function checkListing(values: ListingValues, culture: string) {
  const problems: { [Name in keyof ListingValues]?: MessageKey } = checkVehicle(values, culture);
  if (!values.name.trim()) problems.name = "form::required";
  if (!values.categoryId) problems.categoryId = "form::required";
  for (const name of COUNTS) {
    if (!values[name].trim()) continue;
    const count = parseWholeNumber(values[name], culture);
    if (count === null || count > LARGEST_COUNT) problems[name] = "lotProblem::wholeNumber";
    if (name === "year" && !/^\d{4}$/.test(String(count))) problems.year = "lotProblem::year";
  }
  const points = lines(values.keyPoints);
  if (points.length > MAX_KEY_POINTS || points.some((point) => point.length > LONGEST_KEY_POINT)) {
    problems.keyPoints = "lotProblem::keyPoints";
  }
  if (filledPairs(values.details).some(({ first, second }) => !first.trim() || !second.trim())) {
    problems.details = "lotProblem::details";
  }
  const email = cleanEmail(values["supervisor.email"]);
  if (email && emailProblem(email)) problems["supervisor.email"] = "form::emailInvalid";
  if ((email || values["supervisor.phone"].trim()) && !values["supervisor.name"].trim()) {
    problems["supervisor.name"] = "form::required";
  }
  return problems;
}

export function listingBody(values: ListingValues, culture: string): CorrectionForm {
  // What is no number must differ from an empty field, so that the form counts as changed.
  const count = (name: (typeof COUNTS)[number]) =>
    values[name].trim() ? (parseWholeNumber(values[name], culture) ?? -1) : null;
  const choice = <Name extends keyof Attributes>(name: Name) => (values[name] || null) as Attributes[Name];
  const { name, reference, description, kind, brand, model, zoning, city, address, isPrivate } = values;
  return {
    ...{ name, reference, description, kind, brand, model, zoning, city, address, isPrivate },
    categoryId: Number(values.categoryId),
    // Without a code, the server looks for the commune by its name.
    inseeCode: values.inseeCode || null,
    details: filledPairs(values.details).map(({ first, second }) => ({ libelle: first, value: second })),
    version: values.version,
    vehicleDetails: vehicleBody(values, culture),
    keyPoints: lines(values.keyPoints),
    virtualTourUrl: values.virtualTourUrl,
    viewingDetails: values.viewingDetails,
    pickUpDetails: values.pickUpDetails,
    decision: values.decision,
    attributes: {
      ...Object.fromEntries(COUNTS.map((name) => [name, count(name)])),
      firstRegistration: choice("firstRegistration"),
      energy: choice("energy"),
      gearbox: choice("gearbox"),
      energyLabel: choice("energyLabel"),
      emissionLabel: choice("emissionLabel"),
    },
    supervisor: {
      name: values["supervisor.name"],
      phone: withoutInvisibleMarks(values["supervisor.phone"]),
      email: cleanEmail(values["supervisor.email"]),
      picturePath: values["supervisor.picturePath"] || null,
    },
  };
}
