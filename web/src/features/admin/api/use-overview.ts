import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { refreshedEvery } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";

export function useOverview() {
  return useQuery({
    queryKey: useQueryKeys().console("adminOverview"),
    queryFn: ({ signal }) => unwrap(api.GET("/api/admin/overview", { signal })),
    ...refreshedEvery(),
  });
}
