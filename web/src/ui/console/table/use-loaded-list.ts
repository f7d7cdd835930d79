import { useInfiniteQuery } from "@tanstack/react-query";
import { useEffect, useMemo, useState } from "react";
import { refreshedEvery } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";

export interface Page<Row> {
  total: number;
  value: Row[];
}

export interface Paging {
  take: number;
  skip: number;
}

export interface LoadedList<Row> {
  rows: Row[] | undefined;
  /** How many rows the server has, which is more than `rows` while they load and past the limit. */
  total: number;
  isLoadingMore: boolean;
  /** Set while the list is cut at its limit, which it raises. */
  loadMore?: (() => void) | undefined;
  isError: boolean;
  refetch(): unknown;
}

/** The most that the routes give at once. */
const TAKE = 200;
const ROWS_AT_ONCE = 2000;

/** Fetches a list page after page, `ROWS_AT_ONCE` rows before it asks. A `live` list is read again by itself. */
export function useLoadedList<Data extends Page<unknown>>(
  key: unknown[],
  load: (paging: Paging, signal: AbortSignal) => Promise<Data>,
  { live = false, enabled = true } = {},
): LoadedList<Data["value"][number]> & { firstPage: Data | undefined } {
  const { data, isError, isFetching, hasNextPage, fetchNextPage, refetch } = useInfiniteQuery({
    queryKey: useQueryKeys().console(...key, "loaded"),
    queryFn: ({ pageParam, signal }) => load({ take: TAKE, skip: pageParam }, signal),
    enabled,
    initialPageParam: 0,
    getNextPageParam: ({ total, value }, _pages, skip) =>
      value.length === TAKE && skip + TAKE < total ? skip + TAKE : undefined,
    // Each refresh reads every page, so a long list waits longer and costs the server no more than a short one.
    refetchInterval: ({ state }) =>
      live && refreshedEvery().refetchInterval * (state.data?.pages.length ?? 1),
  });

  const pages = data?.pages;
  const [limit, setLimit] = useState(ROWS_AT_ONCE);
  const loaded = (pages?.length ?? 0) * TAKE;
  const isLoadingMore = hasNextPage && loaded < limit && !isError;
  useEffect(() => {
    if (pages && isLoadingMore && !isFetching) void fetchNextPage();
  }, [pages, isLoadingMore, isFetching, fetchNextPage]);
  const loadMore = hasNextPage && loaded >= limit ? () => setLimit(loaded + ROWS_AT_ONCE) : undefined;

  const rows = useMemo(() => pages?.flatMap(({ value }) => value), [pages]);
  const total = pages?.at(-1)?.total ?? 0;
  return { rows, total, isLoadingMore, loadMore, isError, refetch, firstPage: pages?.[0] };
}

/** For rows that came all at once, alone or within another answer. */
export const wholeList = <Row>(
  rows: Row[] | undefined,
  { isError, refetch }: Pick<LoadedList<Row>, "isError" | "refetch"> = { isError: false, refetch() {} },
): LoadedList<Row> => ({ rows, total: rows?.length ?? 0, isLoadingMore: false, isError, refetch });
