import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";

/** Newest first. */
export function useSigningKeys() {
  return useQuery({
    queryKey: useQueryKeys().console("adminSigningKeys"),
    queryFn: ({ signal }) => unwrap(api.GET("/api/admin/signing-keys", { signal })),
  });
}

/** Refused unless `replaces` is the number of the key that signs now. */
export const replaceSigningKey = (replaces: number) =>
  unwrap(api.POST("/api/admin/signing-keys", { body: { replaces } }));
