/** How a purchase goes, in general and in each universe. */
export const STEPS = {
  main: [
    { title: "howTo::rareTitle", text: "howTo::findText" },
    { title: "howTo::bidTitle", text: "howTo::bidText" },
    { title: "howTo::enjoyTitle", text: "howTo::collectText" },
  ],
  equipment: [
    { title: "howTo::findTitle", text: "howTo::findText" },
    { title: "howTo::takePartTitle", text: "howTo::bidText" },
    { title: "howTo::collectTitle", text: "howTo::collectText" },
  ],
  realEstate: [
    { title: "howTo::visitTitle", text: "howTo::visitText" },
    { title: "howTo::takePartTitle", text: "howTo::bidText" },
    { title: "howTo::ownTitle", text: "howTo::ownText" },
  ],
} as const;
