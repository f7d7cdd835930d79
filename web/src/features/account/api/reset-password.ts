import { anonymousApi } from "@/lib/api/anonymous-client";
import { unwrap } from "@/lib/api/envelope";

export const resetPassword = (token: string, newPassword: string) =>
  unwrap(anonymousApi.POST("/api/v2/clients/reset-password", { body: { token, newPassword } }));
