import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { refreshedEvery } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useLoadedList } from "@/ui/console/table/use-loaded-list";

export const useCardAttempts = (toReview: boolean) =>
  useLoadedList(
    ["adminAttempts", toReview],
    (paging, signal) =>
      unwrap(api.GET("/api/admin/card-attempts", { params: { query: { toReview, ...paging } }, signal })),
    { live: true },
  );

export const useCardOperations = (toReview: boolean) =>
  useLoadedList(
    ["adminOperations", toReview],
    (paging, signal) =>
      unwrap(api.GET("/api/admin/card-operations", { params: { query: { toReview, ...paging } }, signal })),
    { live: true },
  );

export function useCardReviewCounts() {
  return useQuery({
    queryKey: useQueryKeys().console("adminCardCounts"),
    async queryFn({ signal }) {
      const options = { params: { query: { toReview: true, take: 1 } }, signal };
      const [attempts, operations] = await Promise.all([
        unwrap(api.GET("/api/admin/card-attempts", options)),
        unwrap(api.GET("/api/admin/card-operations", options)),
      ]);
      return { attempts: attempts.total, operations: operations.total };
    },
    ...refreshedEvery(),
  });
}

export const settleAttempt = (reference: string, body: Schemas["AttemptSettlement"]) =>
  unwrap(api.POST("/api/admin/card-attempts/{reference}", { params: { path: { reference } }, body }));

export const settleOperation = (operationId: number, body: Schemas["OperationSettlement"]) =>
  unwrap(api.POST("/api/admin/card-operations/{operationId}", { params: { path: { operationId } }, body }));
