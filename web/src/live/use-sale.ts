import { useCallback, useEffect, useSyncExternalStore } from "react";
import type { SaleState } from "@/lib/api/models";
import { link } from "./browser-link";

/**
 * Follows a sale from the state that a page was served with, and gives its newest state.
 * While it is not `followed`, the server is not asked for its changes; it catches up once it is again.
 */
export function useSale(served: SaleState, followed = true): SaleState {
  const { productId } = served;
  const watch = useCallback((changed: () => void) => link.sales.watch(productId, changed), [productId]);
  const stored = useSyncExternalStore(watch, () => link.sales.get(productId));

  useEffect(() => link.sales.put(served), [served]);
  useEffect(() => (followed ? link.subscriptions.follow(productId) : undefined), [productId, followed]);

  return stored && stored.version >= served.version ? stored : served;
}
