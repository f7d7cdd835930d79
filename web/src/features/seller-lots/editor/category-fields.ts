export const EQUIPMENT = 1_000_000;
export const REAL_ESTATE = 118;
const VEHICLES = 10;
const MACHINERY = 40;
const RAIL = 220;
const ROLLING = [VEHICLES, MACHINERY, RAIL];

const FAMILIES = {
  brand: [EQUIPMENT],
  model: [EQUIPMENT],
  version: ROLLING,
  year: ROLLING,
  firstRegistration: [VEHICLES],
  mileage: [VEHICLES],
  hours: [MACHINERY],
  energy: ROLLING,
  gearbox: [VEHICLES],
  surface: [REAL_ESTATE],
  landSurface: [REAL_ESTATE],
  rooms: [REAL_ESTATE],
  energyLabel: [REAL_ESTATE],
  emissionLabel: [REAL_ESTATE],
  virtualTourUrl: [REAL_ESTATE],
  zoning: [REAL_ESTATE],
};

export const isRolling = (path: number[]) => ROLLING.some((family) => path.includes(family));

export type CategoryField = keyof typeof FAMILIES;

/** Those of a category, given with its ancestors. One that holds a value stays in view, since buyers see it. */
export const categoryFields = (path: number[], isFilled: (field: CategoryField) => boolean) =>
  (Object.keys(FAMILIES) as CategoryField[]).filter(
    (field) => FAMILIES[field].some((family) => path.includes(family)) || isFilled(field),
  );
