/** The API speaks euros; every sum on the site is done in whole cents. */
export const toCents = (euros: number): number => Math.round(euros * 100);
export const toEuros = (cents: number): number => cents / 100;

export const LARGEST_AMOUNT_EUROS = 1_000_000_000;
