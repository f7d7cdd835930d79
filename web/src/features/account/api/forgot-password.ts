import { anonymousApi } from "@/lib/api/anonymous-client";
import { unwrap } from "@/lib/api/envelope";
import { mailedPath } from "../mailed-path";

export const forgotPassword = (email: string, returnUrl: string | undefined) =>
  unwrap(
    anonymousApi.POST("/api/v2/clients/forgot-password", {
      body: { email, returnTo: mailedPath(returnUrl) },
    }),
  );
