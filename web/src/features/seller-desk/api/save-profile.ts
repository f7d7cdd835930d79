import type { Schemas } from "@/features/console/api/schemas";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";

export const saveProfile = (body: Schemas["SellerProfile"]) =>
  unwrap(api.PUT("/api/seller/profile", { body }));
