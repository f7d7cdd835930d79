import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useMemo } from "react";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { refresh, refreshedEvery } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useRefreshOnSales } from "@/live/use-refresh-on-sales";
import type { PlanTerms } from "../plan-terms";

export type PlanSummary = Schemas["PlanSummary"];
export type PlanBoard = Schemas["PlanBoard"];
export type PlanLot = PlanBoard["lots"][number];

/** A move that was about to be made may be refused, which changes no sale and so pushes nothing. */
const MOVE_POLL_MS = 2000;

export const fetchPlan = (planId: number, signal?: AbortSignal) =>
  unwrap(api.GET("/api/plans/{planId}", { params: { path: { planId } }, signal }));

/** What a plan with these terms would do now. `planId` names the plan that they would replace. */
export const previewPlan = (terms: PlanTerms, planId: number | undefined, signal: AbortSignal) =>
  unwrap(api.POST("/api/plans/preview", { body: { ...terms, planId }, signal }));

export const createPlan = (terms: PlanTerms) => unwrap(api.POST("/api/plans", { body: terms }));

export const changePlan = (planId: number, terms: PlanTerms, revision: number) =>
  unwrap(api.PUT("/api/plans/{planId}", { params: { path: { planId } }, body: { ...terms, revision } }));

export const stopPlan = (planId: number) =>
  unwrap(api.POST("/api/plans/{planId}/stop", { params: { path: { planId } } }));

/** Whether it still places bids, and so can be changed or stopped. */
export const isActive = ({ status }: Pick<PlanSummary, "status">): boolean =>
  status === "running" || status === "exhausted";

/** The list follows no sale, so it is polled. */
export function usePlans() {
  return useQuery({
    queryKey: useQueryKeys().plans("list"),
    queryFn: ({ signal }) => unwrap(api.GET("/api/plans", { signal })),
    ...refreshedEvery(),
  });
}

/** Fetched again whenever one of its lots moves. */
export function usePlan(planId: number) {
  const queryKey = useQueryKeys().plans(planId);
  const query = useQuery({
    queryKey,
    queryFn: ({ signal }) => fetchPlan(planId, signal),
    refetchInterval: ({ state: { data } }) =>
      !!data && isActive(data) && data.lots.some(({ status }) => status === "next") && MOVE_POLL_MS,
  });
  const lots = query.data?.lots;
  const sales = useMemo(() => lots?.map(({ card }) => card.saleState) ?? [], [lots]);
  useRefreshOnSales(sales, queryKey);
  return query;
}

export function usePreview(terms: PlanTerms, planId: number | undefined) {
  return useQuery({
    queryKey: useQueryKeys().planDraft("preview", planId, terms),
    queryFn: ({ signal }) => previewPlan(terms, planId, signal),
    // The figure that he is confirming must not change under his finger, nor be an old one.
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
}

/** A write that answers with the plan's board, which is then shown at once. */
export function usePlanWrite(write: () => Promise<PlanBoard>) {
  const client = useQueryClient();
  const keys = useQueryKeys();
  return useMutation({
    mutationFn: write,
    onSuccess: (board) => void client.setQueryData(keys.plans(board.planId), board),
    onSettled: () => void refresh(client, keys.plans()),
  });
}
