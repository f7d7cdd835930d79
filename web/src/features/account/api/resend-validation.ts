import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";

export const resendValidation = () => unwrap(api.POST("/api/v2/clients/send-email"));
