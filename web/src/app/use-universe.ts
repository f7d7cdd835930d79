import { matchPath, useLocation } from "react-router";
import type { Universe } from "@/features/catalogue/public/universes";
import { routes } from "@/lib/paths";

/** The universe of the page in view, to which the header and the footer adapt. Most pages have none. */
export function useUniverse(): Universe | undefined {
  const { pathname } = useLocation();
  const isOn = (...patterns: string[]) => patterns.some((pattern) => matchPath(pattern, pathname));
  if (
    isOn(
      routes.realEstateHome,
      routes.realEstateInCategory,
      routes.myRealEstate,
      routes.sellRealEstate,
      routes.sellRealEstateForm,
    )
  )
    return "realEstate";
  return isOn(routes.equipmentHome, routes.salesInCategory) ? "equipment" : undefined;
}
