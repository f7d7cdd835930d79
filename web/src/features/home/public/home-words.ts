/** The main home's own title and text, for a marketplace with both universes or with one. */
export const HOME_WORDS = {
  both: { title: "home::title", text: "home::text" },
  equipment: { title: "home::equipmentTitle", text: "home::equipmentText" },
  realEstate: { title: "home::realEstateTitle", text: "home::realEstateText" },
} as const;
