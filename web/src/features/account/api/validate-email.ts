import { anonymousApi } from "@/lib/api/anonymous-client";
import { unwrap } from "@/lib/api/envelope";

export const validateEmail = (token: string) =>
  unwrap(anonymousApi.POST("/api/v2/clients/validate-email", { body: { token } }));
