import { anonymousApi } from "@/lib/api/anonymous-client";
import { unwrap } from "@/lib/api/envelope";

export const forgotPassword = (email: string) =>
  unwrap(anonymousApi.POST("/api/v2/clients/forgot-password", { body: { email } }));
