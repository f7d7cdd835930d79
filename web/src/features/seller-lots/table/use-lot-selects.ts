import { useTranslation } from "react-i18next";
import { useCategories } from "@/features/catalogue/api/use-categories";
import { categoryPath } from "@/features/catalogue/public/category-path";
import { useFormats } from "@/lib/i18n/use-formats";
import type { Filter } from "@/ui/console/table/table-toolbar";
import type { LotFacets, LotFilter } from "../api/lot-table";
import { NO_DAY, PARAMS } from "./lot-filter";
import { OUTCOMES } from "./lot-looks";

interface Count<Value> {
  value: Value;
  count: number;
}

/** The filters with the server's counts. The chosen value stays among them when nothing has it any more. */
export function useLotSelects(
  facets: LotFacets | null | undefined,
  filter: LotFilter,
  days: { id: number; title: string }[],
): Filter[] {
  const { t } = useTranslation();
  const { compare } = new Intl.Collator(useFormats().culture, { numeric: true });
  const categories = useCategories();

  function options<Value>(
    counts: Count<Value>[] = [],
    chosen: Value | undefined,
    labelOf: (value: Value) => string | undefined,
  ) {
    const isMissing = chosen !== undefined && !counts.some(({ value }) => value === chosen);
    return [...counts, ...(isMissing ? [{ value: chosen, count: 0 }] : [])]
      .flatMap(({ value, count }) => {
        const label = labelOf(value);
        return label ? [{ value: String(value), label, count }] : [];
      })
      .sort((one, other) => compare(one.label, other.label));
  }

  // The server counts each lot in its own category, and a filter takes in the categories within it.
  const within = (id: number) =>
    (facets?.categories ?? [])
      .filter(({ value }) => categoryPath(categories, value).some((step) => step.id === id))
      .reduce((sum, { count }) => sum + count, 0);
  const categoryIds = new Set([...(facets?.categories ?? []).map(({ value }) => value), filter.categoryId]);
  const categoryCounts = [...categoryIds].flatMap((id) => (id ? [{ value: id, count: within(id) }] : []));
  const hasDays = facets?.saleDays.some(({ value }) => value !== NO_DAY);

  return [
    { param: PARAMS.town, label: t("lotField::city"), options: options(facets?.towns, filter.town, String) },
    {
      param: PARAMS.category,
      label: t("lotField::category"),
      options: options(categoryCounts, undefined, (id) => categoryPath(categories, id).at(-1)?.label),
    },
    {
      param: PARAMS.day,
      label: t("lotTable::day"),
      options: options(hasDays ? facets?.saleDays : [], filter.saleDayId, (id) =>
        id === NO_DAY ? t("lotTable::noDay") : days.find((day) => day.id === id)?.title,
      ),
    },
    {
      param: PARAMS.outcome,
      label: t("lotTable::outcome"),
      options: options(facets?.outcomes, filter.outcome, (outcome) => t(OUTCOMES[outcome].label)),
    },
  ];
}
