import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";

export const checkPickUp = (code: string) =>
  unwrap(api.POST("/api/seller/pick-ups/check", { body: { code } }));

export const recordPickUp = (code: string) => unwrap(api.POST("/api/seller/pick-ups", { body: { code } }));
