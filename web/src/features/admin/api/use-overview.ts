import { useQuery } from "@tanstack/react-query";
import { consoleKey } from "@/features/console/api/use-console-mutation";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { refreshedEvery } from "@/lib/api/query-client";

export function useOverview() {
  return useQuery({
    queryKey: consoleKey("adminOverview"),
    queryFn: ({ signal }) => unwrap(api.GET("/api/admin/overview", { signal })),
    ...refreshedEvery(),
  });
}
