import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { MySale } from "@/lib/api/models";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useRefreshOnSales } from "@/live/use-refresh-on-sales";

/** What the bidder may come to owe, kept up with the prices of the sales in which he has bid. */
export function useStake(bids: MySale[] | undefined) {
  const queryKey = useQueryKeys().mySales("stake");
  const sales = useMemo(() => bids?.map((row) => row.saleState) ?? [], [bids]);
  useRefreshOnSales(sales, queryKey);
  return useQuery({ queryKey, queryFn: ({ signal }) => unwrap(api.GET("/api/my-sales/stake", { signal })) });
}
