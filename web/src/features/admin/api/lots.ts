import { useQuery } from "@tanstack/react-query";
import { batchOf } from "@/features/seller-lots/api/models";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { type Paging, usePagedList } from "@/ui/console/use-paged-list";
import type { BoardRow, LotFailure, Stage } from "../models";

const LARGEST_PAGE = 200;
const LARGEST_BATCH = 1000;

interface LotFilter {
  stage?: Stage;
  q?: string;
  sellerId?: number;
  isFlagship?: boolean;
}

const fetchLots = (query: LotFilter & Paging, signal?: AbortSignal) =>
  unwrap(api.GET("/api/admin/products", { params: { query }, signal }));

export const useLots = (filter: LotFilter) =>
  usePagedList(["adminLots", filter], (paging, signal) => fetchLots({ ...filter, ...paging }, signal), {
    live: true,
  });

export async function fetchModerationQueue(): Promise<BoardRow[]> {
  const rows: BoardRow[] = [];
  for (;;) {
    const page = await fetchLots({ stage: "review", take: LARGEST_PAGE, skip: rows.length });
    rows.push(...page.value);
    if (page.value.length < LARGEST_PAGE) return rows;
  }
}

/** Reads the lot once, so that what is on screen cannot change under an administrator who is reading it. */
export const useLotReview = (productId: number) =>
  useQuery({
    queryKey: useQueryKeys().lotReview(productId),
    queryFn: ({ signal }) =>
      unwrap(api.GET("/api/admin/products/{productId}/review", { params: { path: { productId } }, signal })),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });

/** Each verdict is for one revision: the server leaves alone any lot that has another. */
export async function moderate(
  lots: { productId: number; revision: number }[],
  verdict: { approve: boolean; reason?: string },
) {
  const result = { done: [] as number[], failed: [] as LotFailure[] };
  for (let start = 0; start < lots.length; start += LARGEST_BATCH) {
    const body = { ...verdict, ...batchOf(lots.slice(start, start + LARGEST_BATCH)) };
    const { done, failed } = await unwrap(api.POST("/api/admin/moderation", { body }));
    result.done.push(...done);
    result.failed.push(...failed);
  }
  return result;
}
