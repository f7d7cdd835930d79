import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";

export const exportData = (clientId: number) =>
  unwrap(api.GET("/api/v2/clients/{clientId}/export", { params: { path: { clientId } } }));
