import { useQuery } from "@tanstack/react-query";
import { refreshedEvery } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { positiveInteger } from "@/lib/paths";
import { useUrlParam } from "./use-url-filter";

export interface Page<Row> {
  total: number;
  totalPage: number;
  value: Row[];
}

export interface Paging {
  take: number;
  skip: number;
}

/** The page that the address names. A `live` list is read again by itself. */
export function usePagedList<Data extends Page<unknown>>(
  key: unknown[],
  load: (paging: Paging, signal: AbortSignal) => Promise<Data>,
  { live = false, take = 25 } = {},
) {
  const [text, set] = useUrlParam("page");
  const page = positiveInteger(text) ?? 1;
  const { data, isError, refetch } = useQuery({
    queryKey: useQueryKeys().console(...key, { page, take }),
    queryFn: ({ signal }) => load({ take, skip: (page - 1) * take }, signal),
    ...(live && refreshedEvery()),
  });
  return { data, isError, refetch, page, setPage: (to: number) => set(to > 1 ? String(to) : "") };
}
