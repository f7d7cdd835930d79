import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";

export const deleteAccount = (clientId: number, body: { password: string }) =>
  unwrap(api.POST("/api/v2/clients/{clientId}/delete", { params: { path: { clientId } }, body }));
