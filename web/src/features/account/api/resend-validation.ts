import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { mailedPath } from "../mailed-path";

export const resendValidation = (returnUrl: string | undefined) =>
  unwrap(api.POST("/api/v2/clients/send-email", { params: { query: { returnTo: mailedPath(returnUrl) } } }));
