import { parseInteger } from "./parse-integer";

export function withQuery(path: string, query: Record<string, string | number | undefined>): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) search.set(name, String(value));
  }
  const text = search.toString();
  return text ? `${path}?${text}` : path;
}

const unlessFirst = (page: number | undefined) => (page === 1 ? undefined : page);

export const routes = {
  home: "/",
  sales: "/ventes-occasions",
  salesInCategory: "/ventes-occasions/:category",
  equipmentHome: "/equipement-pro",
  realEstateHome: "/ventes-immobilieres",
  realEstateInCategory: "/ventes-immobilieres/:category",
  product: "/vente-occasion/:productId/:slug?",
  saleDay: "/journees/:saleDayId",
  saleRoom: "/journees/:saleDayId/salle",
  saleCatalogue: "/journees/:saleDayId/catalogue",
  comparison: "/comparer",
  login: "/connexion",
  sellerLogin: "/:seller/connexion",
  register: "/inscription",
  registerOrganisation: "/portail/inscription-vente-materiels-occasion-collectivite.aspx",
  welcome: "/welcome/:email?/:name?/:app?",
  validateEmail: "/validation-email",
  forgotPassword: "/mot-de-passe-oublie",
  resetPassword: "/reset-password/:culture/:clientId/*",
  signedOut: "/succes-deconnexion",
  account: "/mon-compte",
  myBids: "/mon-compte/mes-encheres/:typeBid?",
  legacyMyBids: "/portail/mes-encheres.aspx",
  myRealEstate: "/mon-compte/mes-encheres-immobilieres",
  myOffers: "/mon-compte/mes-offres",
  plans: "/mon-compte/mes-plans",
  favorites: "/mon-compte/mes-favoris",
  alerts: "/mon-compte/mes-alertes",
  unsubscribeAlert: "/unsubscribe/alert/:alertId/user/:clientId/token/:token",
  confirmNewsletter: "/newsletter/confirmation/:token",
  leaveNewsletter: "/newsletter/desinscription/:token",
  about: "/portail/qui-sommes-nous.aspx",
  information: "/informations/:slug",
  profile: "/mon-compte/mes-informations",
  documents: "/mon-compte/mes-documents",
  security: "/mon-compte/securite",
  vip: "/mon-compte/presentation-vip",
  terms: "/informations/conditions-generales-de-vente",
  sellerTerms: "/:seller/conditions-generales-de-vente.aspx",
  privacy: "/informations/politique-confidentialite",
  cookies: "/informations/politique-cookie",
  siteMap: "/informations/plan-du-site",
  demoMailbox: "/messagerie-demo",
  payments: "/mon-compte/paiement",
  payment: "/mon-compte/paiement/sites/:site/produits/:productId",
  basket: "/mon-compte/paiement/paniers/:basketId",
  cardReturn: "/mon-compte/retour-paybox",
  sellEquipment: "/vendre/véhicules-equipements",
  sellRealEstate: "/vendre/immobilier",
  sellRequest: "/vendre/demande-infos",
  sellRealEstateForm: "/vendre/demande-infos/form-immo",
  sellEquipmentForm: "/vendre/demande-infos/form-vehicules-equipements",
  sellRegistration: "/vendre/demande-infos/inscription",
  invitation: "/invitation/:token",
  visit: "/visite/:productId",
  extranet: "/:seller/extranet",
  sellerConsole: "/espace-vendeur",
  administration: "/administration",
} as const;

/** After a lot's address, this opens its bid panel. The server puts it in notifications. */
export const BID_HASH = "#encherir";

/** After the address of a lot whose sale is over, this opens its check. The server puts it in mails. */
export const VERIFY_HASH = "#verifier";

/** After a purchase's address, this leads on to its basket if that has other lots. */
export const BASKET_HASH = "#panier";

export interface BidsView {
  /** The former address of the page, which has its tab in the query. */
  legacy?: boolean;
  tab?: "en-cours" | "remportee";
  withFavorites?: boolean;
  page?: number;
}

/** Every address within the site is built here, but for a lot's, which the server gives. */
export const paths = {
  home: routes.home,
  equipmentHome: routes.equipmentHome,
  realEstateHome: routes.realEstateHome,
  equipmentSales: (query: { pro?: 1 | 2; tri?: "nouveautes" } = {}) =>
    withQuery("/ventes-occasions/equipement-pro", query),
  realEstateSales: (query: { ventes?: "terminees" } = {}) =>
    withQuery("/ventes-immobilieres/immobilier", query),
  sales: () => routes.sales,
  product: (productId: number) => `/vente-occasion/${productId}`,
  saleDay: (saleDayId: number) => `/journees/${saleDayId}`,
  saleDaySearch: (saleDayId: number) => withQuery(routes.sales, { journee: saleDayId }),
  saleRoom: (saleDayId: number) => `/journees/${saleDayId}/salle`,
  saleCatalogue: (saleDayId: number) => `/journees/${saleDayId}/catalogue`,
  comparison: (productIds: number[]) => `${routes.comparison}?lots=${productIds}`,
  login: (returnUrl?: string) => withQuery(routes.login, { returnUrl }),
  /** `p` tells where the visitor came from. */
  register: (returnUrl?: string, p?: string) => withQuery(routes.register, { p, returnUrl }),
  /** A buyer's account, with an authority as its type to begin with. */
  registerAuthority: withQuery(routes.register, { compte: "collectivite" }),
  welcome: (returnUrl?: string) => withQuery("/welcome", { returnUrl }),
  forgotPassword: (returnUrl?: string) => withQuery(routes.forgotPassword, { returnUrl }),
  signedOut: (returnUrl?: string) => withQuery(routes.signedOut, { returnUrl }),
  myBids({ legacy, tab = "en-cours", withFavorites, page }: BidsView = {}) {
    const query = { favoris: withFavorites ? 1 : undefined, page: unlessFirst(page) };
    return legacy
      ? withQuery(routes.legacyMyBids, { typeBid: tab === "en-cours" ? undefined : tab, ...query })
      : withQuery(`/mon-compte/mes-encheres/${tab}`, query);
  },
  myRealEstate: (page?: number) => withQuery(routes.myRealEstate, { page: unlessFirst(page) }),
  favorites: (page?: number) => withQuery(routes.favorites, { page: unlessFirst(page) }),
  myOffers: routes.myOffers,
  plans: routes.plans,
  plan: (planId: number) => `${routes.plans}/${planId}`,
  alerts: routes.alerts,
  profile: routes.profile,
  documents: routes.documents,
  vip: routes.vip,
  terms: routes.terms,
  sellerTerms: (slug: string, { inExtranet = false } = {}) =>
    withQuery(`/${encodeURIComponent(slug)}/conditions-generales-de-vente.aspx`, {
      extranet: inExtranet ? 1 : undefined,
    }),
  about: routes.about,
  information: (slug: string) => `/informations/${slug}`,
  privacy: routes.privacy,
  cookies: routes.cookies,
  security: routes.security,
  siteMap: routes.siteMap,
  demoMailbox: routes.demoMailbox,
  payments: routes.payments,
  payment: (sellerId: number, productId: number) =>
    `${routes.payments}/sites/${sellerId}/produits/${productId}`,
  sellEquipment: routes.sellEquipment,
  sellRealEstate: routes.sellRealEstate,
  visit: (productId: number, { change = false } = {}) =>
    withQuery(`/visite/${productId}`, { modifier: change ? 1 : undefined }),
  sellerLogin: (slug: string) => `/${encodeURIComponent(slug)}/connexion`,
  extranet: (slug: string, page?: number) =>
    withQuery(`/${encodeURIComponent(slug)}/extranet`, { page: unlessFirst(page) }),
  sellerConsole: routes.sellerConsole,
  apiReference: "/api/reference",
  sellerLot: (productId: number) => `${routes.sellerConsole}/lots/${productId}`,
  administration: routes.administration,
  moderation: `${routes.administration}/moderation`,
};

/** Reads an id or a page number from an address. */
export function positiveInteger(text: string | null | undefined): number | undefined {
  const number = parseInteger(text ?? "");
  return Number.isSafeInteger(number) && number > 0 && number < 1e15 ? number : undefined;
}
