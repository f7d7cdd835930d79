import { anonymousApi } from "@/lib/api/anonymous-client";
import { unwrap } from "@/lib/api/envelope";
import type { Registration } from "@/lib/api/models";

/** Succeeds too for an address that already has an account, so that nobody can learn which do. */
export const register = (body: Registration) => unwrap(anonymousApi.POST("/api/v2/clients", { body }));
