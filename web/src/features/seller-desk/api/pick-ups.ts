import { useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useLoadedList } from "@/ui/console/table/use-loaded-list";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";

export type YardLot = Schemas["SellerAward"];
export type OfferedSlot = Schemas["OfferedSlot"];

/** The paid lots that wait or, with `toDeclare`, the vehicles gone whose transfer is not declared yet. */
export const usePickUps = ({ toDeclare = false } = {}) =>
  useLoadedList(
    ["awards", "pick-ups", toDeclare],
    (paging, signal) =>
      unwrap(
        api.GET("/api/seller/pick-ups", {
          params: { query: { ...paging, ...(toDeclare && { toDeclare }) } },
          signal,
        }),
      ),
    { live: true },
  );

/** The lots that a code opens. */
export const usePickUpSheet = (code: string | null) =>
  useQuery({
    queryKey: useQueryKeys().console("pickUpSheet", code),
    queryFn: () => unwrap(api.POST("/api/seller/pick-ups/check", { body: { code: code ?? "" } })),
    enabled: code !== null,
    // Lots must never be handed over on an old answer.
    gcTime: 0,
  });

export function useHandOver(code: string) {
  const client = useQueryClient();
  const key = useQueryKeys().console("pickUpSheet", code);
  return useConsoleMutation(
    (lots: Schemas["HandedLot"][]) => unwrap(api.POST("/api/seller/pick-ups", { body: { code, lots } })),
    (sheet) => client.setQueryData(key, sheet),
  );
}

export const requestTransferDeclaration = (productId: number) =>
  api.GET("/api/v2/payment/products/{productId}/transfer-declaration", {
    params: { path: { productId } },
    parseAs: "blob",
  });

export const noteDeclarations = (productIds: number[]) =>
  unwrap(api.POST("/api/seller/transfer-declarations", { body: { productIds } }));

export const useCollectionSlots = () =>
  useLoadedList(
    ["collectionSlots"],
    (query, signal) => unwrap(api.GET("/api/seller/collection-slots", { params: { query }, signal })),
    { live: true },
  );

export const offerCollectionSlots = (body: Schemas["SlotPlan"]) =>
  unwrap(api.POST("/api/seller/collection-slots", { body }));

export const removeCollectionSlots = (slotIds: number[]) =>
  unwrap(api.POST("/api/seller/collection-slots/removal", { body: { slotIds } }));
