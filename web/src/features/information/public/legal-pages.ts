/** The slugs of the operator's pages that the law wants within reach of every page. */
export const LEGAL_PAGES = ["fonctionnement-de-la-plateforme", "mediation", "accessibilite"];
