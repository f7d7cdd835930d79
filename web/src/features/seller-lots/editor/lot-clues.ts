import type { LotClues } from "@/features/comparables/api/comparables";
import { parseWholeNumber } from "@/lib/parse-whole-number";
import { checkListing, type ListingValues } from "./listing-values";

/** What the form says of a lot that helps to find like ones. A figure that is still being typed is left out. */
export function lotClues(values: ListingValues, culture: string): LotClues | undefined {
  const problems = checkListing(values, culture);
  if (problems.name || problems.categoryId) return undefined;
  const text = (name: "brand" | "model" | "kind" | "inseeCode") => values[name].trim() || undefined;
  const count = (name: "year" | "mileage" | "hours" | "surface" | "landSurface") =>
    problems[name] ? undefined : (parseWholeNumber(values[name], culture) ?? undefined);
  return {
    categoryId: Number(values.categoryId),
    name: values.name.trim(),
    brand: text("brand"),
    model: text("model"),
    kind: text("kind"),
    inseeCode: text("inseeCode"),
    year: count("year"),
    mileage: count("mileage"),
    hours: count("hours"),
    surface: count("surface"),
    landSurface: count("landSurface"),
    energy: (values.energy || undefined) as LotClues["energy"],
  };
}
