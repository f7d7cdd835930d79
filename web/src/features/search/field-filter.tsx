import { useAttributeNames } from "@/features/catalogue/public/attributes";
import { ChoiceFilter } from "./choice-filter";
import { BRAND, MODEL, toggleValue, valuesOf, withRange } from "./filter-changes";
import type { ChangeSearch, SearchOutput, SearchParameters } from "./parameters";
import { RangeFilter } from "./range-filter";

const UNITS: Record<string, string> = { mileage: "km", surface: "m²", landSurface: "m²" };

interface Props {
  field: SearchOutput["fields"][number];
  search: SearchParameters;
  onChange: ChangeSearch;
}

/** A filter that belongs to some categories only, such as the mileage. */
export function FieldFilter({ field: { id, key, kind, values }, search, onChange }: Props) {
  const names = useAttributeNames();
  const title = UNITS[key] ? `${names.field(key)} (${UNITS[key]})` : names.field(key);

  if (kind === "string") {
    const choices = values.map((choice) => ({ ...choice, label: names.value(key, choice.value) }));
    if (key === "energyLabel") choices.sort((a, b) => a.value.localeCompare(b.value));
    return (
      <ChoiceFilter
        {...{ title, choices }}
        chosen={valuesOf(search, id)}
        labelOf={(value) => names.value(key, value)}
        folded={id !== BRAND && id !== MODEL}
        onToggle={(value) => onChange(toggleValue(search, id, value))}
      />
    );
  }

  const { dateFilters, numberFilters } = search;
  const number = (end: string) => (end ? Number(end) : null);
  return (
    <RangeFilter
      {...{ title, kind }}
      folded={kind === "date"}
      range={[...numberFilters, ...dateFilters].find((filter) => filter.id === id)}
      onChange={(min, max) =>
        onChange(
          kind === "date"
            ? { dateFilters: withRange(dateFilters, id, { min: min || null, max: max || null }) }
            : { numberFilters: withRange(numberFilters, id, { min: number(min), max: number(max) }) },
        )
      }
    />
  );
}
