import { type QueryKey, useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { refresh } from "@/lib/api/query-client";
import { link } from "./browser-link";

/** Fetches a query again when the account gets news of this lot, or of any lot if none is named. */
export function useRefreshOnNotice(queryKey: QueryKey, productId?: number): void {
  const queryClient = useQueryClient();
  const hear = useEffectEvent((about: number) => {
    if (productId === undefined || about === productId) void refresh(queryClient, queryKey);
  });
  useEffect(
    () =>
      link.notices.subscribe((message) => {
        if (message.type !== "outbid") hear(message.productId);
      }),
    [],
  );
}
