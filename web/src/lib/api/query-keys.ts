import type { QueryKey } from "@tanstack/react-query";

// Every query's key is built here. A key is also the prefix of the longer keys that a refresh of it reaches.

const PUBLIC = "public";

const publicKey =
  (name: string) =>
  (...parts: unknown[]): QueryKey => [PUBLIC, name, ...parts];

/** The keys of the answers that are the same for everyone. They outlive a change of login. */
export const publicKeys = {
  breadcrumb: publicKey("breadcrumb"),
  categories: publicKey("categories"),
  categoryMenu: publicKey("categoryMenu"),
  communes: publicKey("communes"),
  content: publicKey("content"),
  demoMails: publicKey("demoMails"),
  emailValidation: publicKey("emailValidation"),
  invitation: publicKey("invitation"),
  kinds: publicKey("kinds"),
  searchAddress: publicKey("searchAddress"),
  seller: publicKey("seller"),
  suggestions: publicKey("suggestions"),
};

export type MySalesList = "ongoing" | "all" | "favorites" | "realEstate" | "won" | "favoritePages" | "stake";

/** The keys of one login's cache, or of the visitor's when `loginId` is null. No other login reads them. */
export function queryKeysOf(loginId: number | null) {
  const named =
    <Parts extends unknown[] = unknown[]>(name: string) =>
    (...parts: Parts): QueryKey => [loginId, name, ...parts];
  const ofLot = named<[productId: number, ...more: unknown[]]>;

  return {
    loginId,

    user: named("user"),
    client: named("client"),
    alerts: named("alerts"),
    documents: named("documents"),
    push: named("push"),
    favoriteIds: named("favoriteIds"),
    mySales: named<[list: MySalesList, ...more: unknown[]]>("mySales"),
    myOffers: named("myOffers"),
    plans: named("plans"),
    planDraft: named("planDraft"),

    home: named("home"),
    search: named("search"),
    extranet: named("extranet"),
    saleDay: named("saleDay"),
    viewings: named("viewings"),
    /** With no lot named, this is the prefix of every lot's key. */
    product: named<[productId?: number]>("product"),
    // These three lie under their lot's key, so they are fetched again with the lot.
    questions: (productId: number) => ofLot("product")(productId, "questions"),
    visits: (productId: number) => ofLot("product")(productId, "visits"),
    afterSale: (productId: number) => ofLot("product")(productId, "afterSale"),
    similarLots: ofLot("similarLots"),
    comparables: named("comparables"),
    history: ofLot("history"),
    saleCheck: ofLot("saleCheck"),

    bidder: named<[productId?: number]>("bidder"),
    authorization: named<[productId?: number]>("authorization"),
    deposit: named<[productId?: number]>("deposit"),
    deposits: named("deposits"),
    /** With baskets and orders: one payment or one invoice changes many lots, and its notice names one. */
    purchases: named("purchases"),
    cardAttempt: named("cardAttempt"),

    /** The lists, counts and records that any change made in a console may put out of date. */
    console: named("console"),
    engine: named("engine"),
    kindGuess: named("kindGuess"),
    lotReview: ofLot("lotReview"),
    lotAction: named("lotAction"),
    importFields: named("importFields"),
    importPreview: named("importPreview"),
    importProgress: named("importProgress"),
  };
}

export type QueryKeys = ReturnType<typeof queryKeysOf>;

export const isReadableBy = (loginId: number | null, [owner]: QueryKey): boolean =>
  owner === PUBLIC || owner === loginId;

/** Works like `keepPreviousData`, but never carries one login's answer over to the next. */
export const keepPreviousOf =
  ({ loginId }: QueryKeys) =>
  <Data>(data: Data | undefined, query: { queryKey: QueryKey } | undefined): Data | undefined =>
    query && isReadableBy(loginId, query.queryKey) ? data : undefined;
