import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { MailPreferences } from "@/lib/api/models";

export const saveMailPreferences = (clientId: number, body: MailPreferences) =>
  unwrap(api.PUT("/api/v2/clients/{clientId}/mail-preferences", { params: { path: { clientId } }, body }));
