import type { SearchParameters } from "./parameters";

export const BRAND = 350;
export const MODEL = 351;

type Changes = Partial<SearchParameters>;

export interface Range<End> {
  min?: End | null;
  max?: End | null;
}

export function toggled<Value>(values: Value[], value: Value): Value[] {
  return values.includes(value) ? values.filter((other) => other !== value) : [...values, value];
}

export function valuesOf({ stringFilters }: SearchParameters, id: number): string[] {
  return stringFilters.find((filter) => filter.id === id)?.values ?? [];
}

/** A model means nothing without its brand, so the models go when a brand does. */
export function toggleValue(search: SearchParameters, id: number, value: string): Changes {
  const before = valuesOf(search, id);
  const dropped = id === BRAND && before.includes(value) ? [BRAND, MODEL] : [id];
  const others = search.stringFilters.filter((filter) => !dropped.includes(filter.id));
  const values = toggled(before, value);
  return { stringFilters: values.length > 0 ? [...others, { id, values }] : others };
}

/** A range with neither end is no filter. */
export function withRange<End>(filters: (Range<End> & { id: number })[], id: number, range: Range<End>) {
  const others = filters.filter((filter) => filter.id !== id);
  return (range.min ?? range.max ?? null) === null ? others : [...others, { id, ...range }];
}

export const categoriesOf = ({ categoryId, categoryIds }: SearchParameters): number[] =>
  categoryId === null ? categoryIds : [categoryId];

export const inCategories = (categoryIds: number[]): Changes =>
  categoryIds.length === 1
    ? { categoryId: categoryIds[0], categoryIds: [] }
    : { categoryId: null, categoryIds };

/** Removes the town that distances are measured from. */
export const NOWHERE: Changes = { near: null, radiusKm: 0 };
