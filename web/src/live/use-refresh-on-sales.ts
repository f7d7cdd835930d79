import { type QueryKey, useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useState } from "react";
import type { SaleState } from "@/lib/api/models";
import { Refresher } from "@/lib/api/refresher";
import { systemClock } from "@/lib/clock";
import { link } from "./browser-link";

/**
 * Fetches a query again, at most once a second, when one of these sales has moved past the state given.
 * It does not follow the sales: the rows that show them do.
 */
export function useRefreshOnSales(sales: SaleState[], queryKey: QueryKey): void {
  const client = useQueryClient();
  const [refresher] = useState(() => new Refresher(client, systemClock));
  const outdate = useEffectEvent(() => refresher.outdate(queryKey));

  useEffect(() => {
    const hasMoved = ({ productId, version }: SaleState) =>
      (link.sales.get(productId)?.version ?? 0) > version;
    const stops = sales.map((sale) => link.sales.watch(sale.productId, () => hasMoved(sale) && outdate()));
    // A push may have overtaken the answer that these states came in.
    if (sales.some(hasMoved)) outdate();
    return () => {
      for (const stop of stops) stop();
    };
  }, [sales]);
}
