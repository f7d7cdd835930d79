import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { refreshedEvery } from "@/lib/api/query-client";
import { consoleKey } from "@/ui/console/use-console-mutation";

export function useOverview() {
  return useQuery({
    queryKey: consoleKey("adminOverview"),
    queryFn: ({ signal }) => unwrap(api.GET("/api/admin/overview", { signal })),
    ...refreshedEvery(),
  });
}
