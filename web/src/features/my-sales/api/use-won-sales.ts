import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";

const PAGE_SIZE = 10;

export function useWonSales(page: number) {
  const query = { take: PAGE_SIZE, skip: (page - 1) * PAGE_SIZE };
  return useQuery({
    queryKey: useQueryKeys().mySales("won", page),
    queryFn: ({ signal }) => unwrap(api.GET("/api/my-sales/won/me", { params: { query }, signal })),
  });
}
