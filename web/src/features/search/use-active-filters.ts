import { useTranslation } from "react-i18next";
import { useAttributeNames } from "@/features/catalogue/public/attributes";
import { useFormats } from "@/lib/i18n/use-formats";
import {
  categoriesOf,
  inCategories,
  NOWHERE,
  type Range,
  toggled,
  toggleValue,
  withRange,
} from "./filter-changes";
import { AUDIENCES, PLACES, SELLER_TYPES, STATUSES } from "./filter-options";
import { ALL_SALES, type SearchOutput, type SearchParameters, type SearchTexts } from "./parameters";

export interface ActiveFilter {
  id: string;
  label: string;
  /** What removes it. */
  undo: Partial<SearchParameters>;
}

/** All that narrows a search, in words. */
export function useActiveFilters(
  search: SearchParameters,
  texts: SearchTexts,
  fields: SearchOutput["fields"],
): ActiveFilter[] {
  const { t } = useTranslation();
  const formats = useFormats();
  const names = useAttributeNames();
  const filters: ActiveFilter[] = [];
  const add = (id: string, label: string | null | undefined, undo: ActiveFilter["undo"]) => {
    if (label) filters.push({ id, label, undo });
  };
  const range = <End>(name: string, ends: Range<End>, show: (end: End) => string) => {
    const [min, max] = [ends.min ?? null, ends.max ?? null].map((end) => (end === null ? null : show(end)));
    if (min && max) return t("filters::between", { name, min, max });
    if (min) return t("filters::atLeast", { name, min });
    return max && t("filters::atMost", { name, max });
  };

  if (search.keywords.length > 0) {
    add("keywords", t("filters::keywords", { keywords: search.keywords.join(" ") }), { keywords: [] });
  }
  const categories = categoriesOf(search);
  for (const [index, id] of categories.entries()) {
    add(`category-${id}`, texts.categories[index], inCategories(toggled(categories, id)));
  }
  for (const [index, kind] of search.kinds.entries()) {
    add(`kind-${kind}`, texts.kinds[index], { kinds: toggled(search.kinds, kind) });
  }
  for (const { id, key } of fields) {
    const show = (end: string | number) => names.value(key, end);
    for (const value of search.stringFilters.find((filter) => filter.id === id)?.values ?? []) {
      add(`${key}-${value}`, show(value), toggleValue(search, id, value));
    }
    const numbers = search.numberFilters.find((filter) => filter.id === id) ?? {};
    add(key, range(names.field(key), numbers, show), {
      numberFilters: withRange(search.numberFilters, id, {}),
    });
    const dates = search.dateFilters.find((filter) => filter.id === id) ?? {};
    add(key, range(names.field(key), dates, show), { dateFilters: withRange(search.dateFilters, id, {}) });
  }
  const prices = { min: search.minPrice || null, max: search.maxPrice || null };
  add("price", range(t("filters::price"), prices, formats.money), { minPrice: 0, maxPrice: 0 });

  if (search.sellType !== ALL_SALES.sellType) {
    const statuses = STATUSES.filter(({ value }) => search.sellType & value).map(({ label }) => t(label));
    add("status", statuses.join(", "), { sellType: ALL_SALES.sellType });
  }
  for (const { value, label } of AUDIENCES) {
    if (search.reserveFor === value) add("audience", t(label), { reserveFor: 0 });
  }
  if (texts.near) {
    const words = { town: texts.near, km: formats.number(search.radiusKm) };
    add("near", search.radiusKm > 0 ? t("filters::withinOf", words) : t("filters::around", words), NOWHERE);
  }
  for (const { parameter, name } of PLACES) {
    for (const [index, code] of search[parameter].entries()) {
      add(`${name}-${code}`, texts[name][index], { [parameter]: toggled(search[parameter], code) });
    }
  }
  for (const { value, label } of SELLER_TYPES) {
    if (search.sellerType & value) add(label, t(label), { sellerType: search.sellerType ^ value });
  }
  for (const [index, id] of search.siteIds.entries()) {
    add(`seller-${id}`, texts.sellers[index], { siteIds: toggled(search.siteIds, id) });
  }
  if (search.saleRdvId !== null) add("day", texts.saleDay ?? t("filters::saleDay"), { saleRdvId: null });
  if (search.productsId.length > 0) add("lots", t("filters::selection"), { productsId: [] });

  const count = search.bidsCount;
  const bids = {
    None: null,
    Equal: count === 0 ? t("filters::noBids") : t("sale::bids", { count }),
    GreaterThanOrEqual: range(t("filters::bids"), { min: count }, String),
    LessThanOrEqual: range(t("filters::bids"), { max: count }, String),
  };
  add("bids", bids[search.bidComparison], { bidComparison: "None", bidsCount: 0 });
  return filters;
}
