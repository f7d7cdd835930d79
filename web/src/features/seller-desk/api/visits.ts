import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { refreshedEvery } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useLoadedList } from "@/ui/console/table/use-loaded-list";

export const useExpectedVisits = () =>
  useLoadedList(
    ["visits"],
    (query, signal) => unwrap(api.GET("/api/seller/visits", { params: { query }, signal })),
    { live: true },
  );

export const useOwnSlots = (productId: number) =>
  useQuery({
    queryKey: useQueryKeys().console("slots", productId),
    queryFn: ({ signal }) =>
      unwrap(
        api.GET("/api/seller/products/{productId}/visit-slots", { params: { path: { productId } }, signal }),
      ),
    ...refreshedEvery(),
  });

export const offerSlots = (productId: number, body: Schemas["SlotSeries"]) =>
  unwrap(api.POST("/api/seller/products/{productId}/visit-slots", { params: { path: { productId } }, body }));

export const removeSlot = (productId: number, slotId: number) =>
  unwrap(
    api.DELETE("/api/seller/products/{productId}/visit-slots/{slotId}", {
      params: { path: { productId, slotId } },
    }),
  );

export const useDayViewings = (saleDayId: number) =>
  useQuery({
    queryKey: useQueryKeys().console("viewings", saleDayId),
    queryFn: ({ signal }) =>
      unwrap(
        api.GET("/api/seller/sale-days/{saleDayId}/viewings", { params: { path: { saleDayId } }, signal }),
      ),
    ...refreshedEvery(),
  });

export const offerViewings = (saleDayId: number, body: Schemas["ViewingSeries"]) =>
  unwrap(api.POST("/api/seller/sale-days/{saleDayId}/viewings", { params: { path: { saleDayId } }, body }));

export const removeViewing = (saleDayId: number, slotId: number) =>
  unwrap(
    api.DELETE("/api/seller/sale-days/{saleDayId}/viewings/{slotId}", {
      params: { path: { saleDayId, slotId } },
    }),
  );
