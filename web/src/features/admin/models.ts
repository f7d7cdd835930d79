import type { Schemas } from "@/lib/api/models";

type RowOf<Reply extends { value: { value: unknown[] } }> = Reply["value"]["value"][number];

export type Action = Schemas["Action"];
export type BoardRow = RowOf<Schemas["Reply_LotTable"]>;
export type Brand = Schemas["Brand"] & { revision: number };
export type CardAttempt = RowOf<Schemas["Reply_Page_CardAttempt"]>;
export type CardOperation = RowOf<Schemas["Reply_Page_CardOperation"]>;
export type ClientFile = Schemas["Reply_ClientFile"]["value"];
export type EngineFigures = Schemas["Reply_EngineFigures"]["value"];
export type FailingJob = RowOf<Schemas["Reply_Page_FailingJob"]>;
export type HeldSale = RowOf<Schemas["Reply_Page_HeldSale"]>;
export type LanguageCode = Schemas["Language"];
export type Launch = Schemas["Reply_Launch"]["value"];
export type ListingReport = RowOf<Schemas["Reply_Page_ListingReport"]>;
export type LoggedAction = RowOf<Schemas["Reply_Page_LoggedAction"]>;
export type Overview = Schemas["Reply_AdminOverview"]["value"];
export type SaleBidder = RowOf<Schemas["Reply_Page_SaleBidder"]>;
export type Seller = Schemas["Seller"];
export type SellerFile = Schemas["Reply_SellerFile"]["value"];
export type SellerForm = Schemas["SellerForm"];
export type SellerKind = Schemas["SellerKind"];
export type SellerRequest = RowOf<Schemas["Reply_Page_SellerRequest"]>;
export type SellerRole = Schemas["SellerRole"];
export type SiteContent = Omit<Schemas["SiteContent"], "revision">;
export type Stage = Schemas["Stage"];
export type TaxReport = Schemas["Reply_TaxReport"]["value"];
