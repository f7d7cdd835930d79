import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { refreshedEvery } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useLoadedList } from "@/ui/console/table/use-loaded-list";

const ofWebhook = (webhookId: number) => ({ params: { path: { webhookId } } });

export function useWebhooks() {
  return useQuery({
    queryKey: useQueryKeys().console("webhooks"),
    queryFn: ({ signal }) => unwrap(api.GET("/api/seller/webhooks", { signal })),
    ...refreshedEvery(),
  });
}

export const useDeliveries = (webhookId: number, status: Schemas["DeliveryStatus"] | undefined) =>
  useLoadedList(
    ["deliveries", webhookId, status],
    (paging, signal) =>
      unwrap(
        api.GET("/api/seller/webhooks/{webhookId}/deliveries", {
          params: { path: { webhookId }, query: { ...paging, status } },
          signal,
        }),
      ),
    { live: true },
  );

export const createWebhook = (body: Schemas["WebhookForm"]) =>
  unwrap(api.POST("/api/seller/webhooks", { body }));

export const removeWebhook = (webhookId: number) =>
  unwrap(api.DELETE("/api/seller/webhooks/{webhookId}", ofWebhook(webhookId)));

export const pingWebhook = (webhookId: number) =>
  unwrap(api.POST("/api/seller/webhooks/{webhookId}/ping", ofWebhook(webhookId)));

/** With no delivery named, those that have failed are sent again. */
export const replayDeliveries = (webhookId: number, deliveryId: number | undefined) =>
  unwrap(
    api.POST("/api/seller/webhooks/{webhookId}/replay", { ...ofWebhook(webhookId), body: { deliveryId } }),
  );
