import type { Schemas } from "@/lib/api/models";

export type SearchParameters = Schemas["SearchParameters"];
export type SearchOutput = Schemas["SearchOutput"];
export type SearchTexts = Schemas["SearchTexts"];
export type Choice = Schemas["Choice"];
export type Suggestion = Schemas["Suggestion"];

/** Every coming and running sale. */
export const ALL_SALES: SearchParameters = {
  keywords: [],
  sortBy: 0,
  sortByEnum: "Default",
  reserveFor: 0,
  sellType: 3,
  sellerType: 0,
  minPrice: 0,
  maxPrice: 0,
  categoryId: null,
  categoryIds: [],
  subCategoryId: null,
  subCategoryIds: [],
  kinds: [],
  near: null,
  radiusKm: 0,
  siteIds: [],
  superRegionCodes: [],
  regionIds: [],
  departmentIds: [],
  citiesCodeInsees: [],
  productsId: [],
  bidsCount: 0,
  bidComparison: "None",
  saleRdvId: null,
  includeExtranetSites: false,
  numberFilters: [],
  dateFilters: [],
  stringFilters: [],
};

/** Replaces some of the parameters of the search in view. */
export type ChangeSearch = (changes: Partial<SearchParameters>) => void;
