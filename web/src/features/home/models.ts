import type { Schemas } from "@/lib/api/models";

export type CategoryItem = Schemas["CategoryItem"];
export type Guide = Schemas["Guide"];
export type Project = Schemas["RealisedProject"];
export type SaleDay = Schemas["SaleDay"];
export type TopSeller = Schemas["TopSeller"];
