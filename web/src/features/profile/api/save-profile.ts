import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Profile } from "@/lib/api/models";

export const saveProfile = (clientId: number, body: Profile & { revision: number }) =>
  unwrap(api.PUT("/api/v2/clients/{clientId}", { params: { path: { clientId } }, body }));
