import type { Schemas } from "@/lib/api/models";
import { useSiteConfig } from "@/lib/api/site-config";
import { paths } from "@/lib/paths";

export type Universe = Schemas["Universe"];

/** The two halves of the catalogue. `id` is that of the root category. */
export const UNIVERSES = {
  equipment: { id: 1000000, label: "nav::equipment", home: paths.equipmentHome },
  realEstate: { id: 118, label: "nav::realEstate", home: paths.realEstateHome },
} as const satisfies Record<Universe, object>;

export const universeId = (universe: Universe | undefined) => universe && UNIVERSES[universe].id;

/** Undefined for any category but a root. */
export const universeHome = (categoryId: number): string | undefined =>
  Object.values(UNIVERSES).find(({ id }) => id === categoryId)?.home;

/** The universes that the marketplace has turned on. There is always at least one. */
export function useOpenUniverses(): Universe[] {
  const open = useSiteConfig()?.brand.universes;
  return (["equipment", "realEstate"] as const).filter((universe) => open?.[universe] ?? true);
}

/** Undefined when both are on. */
export function useOnlyUniverse(): Universe | undefined {
  const [first, second] = useOpenUniverses();
  return second ? undefined : first;
}
