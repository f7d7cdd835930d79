import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { refresh } from "@/lib/api/query-client";
import { useSiteConfig } from "@/lib/api/site-config";
import { useLoginId } from "@/lib/session/use-login-id";
import { link } from "@/live/browser-link";
import { fetchProduct } from "./fetch-product";

/** A lot's listing, fetched again whenever its seller edits it. */
export function useProduct(productId: number) {
  const queryClient = useQueryClient();
  const reloadOnSaleEnd = useSiteConfig()?.flags.reloadOnSaleEnd;

  useEffect(() => {
    if (!reloadOnSaleEnd) return;
    return link.sales.finished.subscribe((sale) => {
      if (sale.productId === productId) void refresh(queryClient, ["product", productId]);
    });
  }, [queryClient, productId, reloadOnSaleEnd]);

  useEffect(() => {
    const outdate = (changed: number | null) => {
      if (changed === null || changed === productId) void refresh(queryClient, ["product", productId]);
    };
    const stops = [link.listingChanged.subscribe(outdate), link.joined.subscribe(outdate)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [queryClient, productId]);

  return useQuery({
    queryKey: ["product", productId, useLoginId()],
    queryFn: ({ signal }) => fetchProduct(productId, signal),
  });
}
