import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";

export const cancelEmailChange = (clientId: number) =>
  unwrap(api.DELETE("/api/v2/clients/{clientId}/email", { params: { path: { clientId } } }));
