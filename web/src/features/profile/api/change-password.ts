import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";

export const changePassword = (clientId: number, body: { password: string; newPassword: string }) =>
  unwrap(api.POST("/api/v2/clients/{clientId}/password", { params: { path: { clientId } }, body }));
