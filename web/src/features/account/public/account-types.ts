const INDIVIDUAL = {
  id: 1,
  label: "accountType::individual",
  organisation: false,
  needsSiret: false,
} as const;
export const AUTHORITY = {
  id: 2,
  label: "accountType::authority",
  organisation: true,
  needsSiret: true,
} as const;

export const ACCOUNT_TYPES = [
  INDIVIDUAL,
  { id: 11, label: "accountType::company", organisation: true, needsSiret: true },
  AUTHORITY,
  { id: 3, label: "accountType::association", organisation: true, needsSiret: false },
  { id: 4, label: "accountType::other", organisation: false, needsSiret: false },
] as const;

export type AccountType = (typeof ACCOUNT_TYPES)[number];

export const accountTypeOf = (id: number | string): AccountType =>
  ACCOUNT_TYPES.find((type) => type.id === Number(id)) ?? INDIVIDUAL;

const CIVILITIES = [
  { id: 2, label: "civility::mrs" },
  { id: 1, label: "civility::mr" },
  { id: 3, label: "civility::miss" },
  { id: 5, label: "accountType::company", onlyFor: 11 },
  { id: 6, label: "accountType::authority", onlyFor: 2 },
  { id: 7, label: "accountType::association", onlyFor: 3 },
  { id: 8, label: "accountType::other" },
] as const;

/** An organisation may go by its own kind rather than by a person's title. */
export const civilitiesOf = (type: AccountType) =>
  CIVILITIES.filter((civility) => !("onlyFor" in civility) || civility.onlyFor === type.id);
