import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";

export const deleteDocument = (clientId: number, typeId: number) =>
  unwrap(
    api.DELETE("/api/v2/clients/{clientId}/documents/{typeId}", { params: { path: { clientId, typeId } } }),
  );
