/** Each value is a bit of `sellType`. */
export const STATUSES = [
  { value: 2, label: "filters::inProgress" },
  { value: 1, label: "filters::coming" },
  { value: 4, label: "filters::finished" },
] as const;

/** Each value is a bit of `sellerType`. */
export const SELLER_TYPES = [
  { value: 1, label: "filters::authorities" },
  { value: 2, label: "filters::companies" },
  { value: 4, label: "filters::bailiffs" },
] as const;

/** The values of `reserveFor`. */
export const AUDIENCES = [
  { value: 2, label: "filters::openToAll" },
  { value: 1, label: "filters::prosOnly" },
] as const;

/** From the widest. `name` is that of the facet, and of the texts. */
export const PLACES = [
  { parameter: "superRegionCodes", name: "regions", label: "filters::regions" },
  { parameter: "departmentIds", name: "departments", label: "filters::departments" },
  { parameter: "citiesCodeInsees", name: "communes", label: "filters::communes" },
] as const;
