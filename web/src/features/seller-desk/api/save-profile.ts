import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";

export const saveProfile = (body: Schemas["SellerProfile"]) =>
  unwrap(api.PUT("/api/seller/profile", { body }));
