import { useLayoutEffect } from "react";
import { useSiteConfig } from "@/lib/api/site-config";
import { brandColours } from "@/ui/brand-colours";

/** The pages' security policy forbids a style element, but lets a script set properties. */
export function useBrandColour(): void {
  const colour = useSiteConfig()?.brand.colour;
  useLayoutEffect(() => {
    for (const [name, value] of Object.entries(brandColours(colour)))
      document.documentElement.style.setProperty(name, value);
  }, [colour]);
}
