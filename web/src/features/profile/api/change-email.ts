import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";

export const changeEmail = (clientId: number, body: { email: string; password: string }) =>
  unwrap(api.POST("/api/v2/clients/{clientId}/email", { params: { path: { clientId } }, body }));
