import { queryOptions, useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { errorCode, unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { refreshedEvery } from "@/lib/api/query-client";
import type { QueryKeys } from "@/lib/api/query-keys";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useLoadedList } from "@/ui/console/table/use-loaded-list";

export type ActionProgress = Schemas["ActionProgress"];
export type Forecast = Schemas["Forecast"];
export type LotAction = Schemas["LotAction"];
export type LotSelection = Schemas["LotSelection"];
export type Objection = Schemas["Objection"];

/** Whose actions they are: those of a seller's staff, or of the marketplace's team. */
export type ActionOwner = "seller" | "admin";

/** What an action would do, and the way to start it on exactly the lots that were previewed. */
export interface Preview {
  forecast: Forecast;
  start(): Promise<ActionProgress>;
}

const PROGRESS_POLL_MS = 500;
const RUNNING_POLL_MS = 1500;

export async function previewLotAction(action: LotAction, lots: LotSelection): Promise<Preview> {
  const forecast = await unwrap(api.POST("/api/seller/lot-actions/preview", { body: { action, lots } }));
  const { previewToken } = forecast;
  return {
    forecast,
    start: () => unwrap(api.POST("/api/seller/lot-actions", { body: { action, lots, previewToken } })),
  };
}

export const actionProgressQuery = (keys: QueryKeys, owner: ActionOwner, actionId: number) =>
  queryOptions({
    queryKey: keys.lotAction(owner, actionId),
    queryFn: ({ signal }) =>
      unwrap(api.GET(`/api/${owner}/lot-actions/{actionId}`, { params: { path: { actionId } }, signal })),
    refetchInterval: ({ state }) =>
      state.data?.isFinished || errorCode(state.error) === "not_found" ? false : PROGRESS_POLL_MS,
  });

export const useRecentActions = (owner: ActionOwner) =>
  useQuery({
    queryKey: useQueryKeys().console("lotActions", owner),
    queryFn: ({ signal }) => unwrap(api.GET(`/api/${owner}/lot-actions`, { signal })),
    refetchInterval: ({ state }) =>
      state.data?.some(({ isFinished }) => !isFinished) ? RUNNING_POLL_MS : refreshedEvery().refetchInterval,
  });

/** The lots that a finished action left alone, or else those that it changed. */
export const useActionReport = (owner: ActionOwner, actionId: number, leftAlone: boolean, enabled: boolean) =>
  useLoadedList(
    ["lotActionReport", owner, actionId, leftAlone],
    (paging, signal) =>
      unwrap(
        api.GET(`/api/${owner}/lot-actions/{actionId}/lots`, {
          params: { path: { actionId }, query: { leftAlone, ...paging } },
          signal,
        }),
      ),
    { enabled },
  );
