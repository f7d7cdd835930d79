import type { MessageKey } from "@/lib/i18n/options";
import { checkFilled } from "@/ui/form/form-checks";
import type { Problems } from "@/ui/form/use-form";
import type { Brand } from "../models";
import { contrastOf, LEAST_CONTRAST, parseColour } from "./contrast";

/** The colour of `--color-action` in the site's tokens. */
export const DEFAULT_COLOUR = "#1746f0";

/** One choice among three, so that both universes can never be off. */
export const UNIVERSE_CHOICES = {
  both: "adminBrand::both",
  equipment: "admin::equipment",
  realEstate: "admin::realEstate",
} as const;
export type UniverseChoice = keyof typeof UNIVERSE_CHOICES;

function choiceOf({ equipment, realEstate }: Brand["universes"]): UniverseChoice {
  if (equipment === realEstate) return "both";
  return equipment ? "equipment" : "realEstate";
}

export const brandValues = ({ name, logoUrl, iconUrl, colour, universes }: Brand) => ({
  name,
  logoUrl: logoUrl ?? "",
  iconUrl: iconUrl ?? "",
  colour: colour ?? "",
  universes: choiceOf(universes),
});
export type BrandValues = ReturnType<typeof brandValues>;

export const BRAND_LABELS = {
  name: "adminBrand::name",
  logoUrl: "adminBrand::logo",
  iconUrl: "adminBrand::icon",
  colour: "adminBrand::colour",
  universes: "adminBrand::universes",
} as const;

function checkColour(text: string): MessageKey | undefined {
  if (!text.trim()) return undefined;
  const colour = parseColour(text);
  if (!colour) return "adminBrand::badColour";
  return contrastOf(colour) < LEAST_CONTRAST ? "adminBrand::tooPale" : undefined;
}

export const checkBrand = ({ name, colour }: BrandValues): Problems<BrandValues> => ({
  name: checkFilled(name),
  colour: checkColour(colour),
});

export const toBrand = (values: BrandValues, revision: number): Brand => ({
  name: values.name.trim(),
  logoUrl: values.logoUrl || null,
  iconUrl: values.iconUrl || null,
  colour: parseColour(values.colour),
  universes: { equipment: values.universes !== "realEstate", realEstate: values.universes !== "equipment" },
  revision,
});
