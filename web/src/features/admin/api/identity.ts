import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { useQueryKeys } from "@/lib/api/use-query-keys";

export type StoredIdentity = Schemas["StoredIdentity"];

export const fetchIdentity = () => unwrap(api.GET("/api/admin/identity"));

// A form must not start from an old copy.
export const useIdentity = () =>
  useQuery({ queryKey: useQueryKeys().console("adminIdentity"), queryFn: fetchIdentity, gcTime: 0 });

export const saveIdentity = (body: Schemas["IdentityForm"]) =>
  unwrap(api.PUT("/api/admin/identity", { body }));
