import { useTranslation } from "react-i18next";
import { type Universe, useOpenUniverses } from "@/features/catalogue/public/universes";
import { paths } from "@/lib/paths";

const OFFERS = [
  { universe: "equipment", label: "nav::sellEquipment", to: paths.sellEquipment },
  { universe: "realEstate", label: "nav::sellRealEstate", to: paths.sellRealEstate },
] as const;

/** The pages for would-be sellers, of one universe or both. */
export function useSellLinks(only?: Universe): { label: string; to: string }[] {
  const { t } = useTranslation();
  const open = useOpenUniverses();
  return OFFERS.filter(({ universe }) => open.includes(universe) && (!only || universe === only)).map(
    ({ label, to }) => ({
      label: t(label),
      to,
    }),
  );
}
