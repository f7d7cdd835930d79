import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { refreshedEvery } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import type { Paging } from "@/ui/console/table/use-loaded-list";
import type { ActionOwner } from "./lot-actions";

export type LotFacets = Schemas["LotFacets"];
export type LotOutcome = Schemas["LotOutcome"];
export type LotSort = Schemas["LotSort"];
export type LotFilter = { [Name in keyof Schemas["LotFilter"]]?: NonNullable<Schemas["LotFilter"][Name]> };

/** `sellerId` is for the marketplace's team alone. */
type LotQuery = LotFilter & { sellerId?: number };

export const useLotPage = (owner: ActionOwner, query: LotQuery & Paging) =>
  useQuery({
    queryKey: useQueryKeys().console("lots", owner, query),
    queryFn: ({ signal }) => unwrap(api.GET(`/api/${owner}/products`, { params: { query }, signal })),
    placeholderData: keepPreviousData,
    ...refreshedEvery(),
  });

export const requestLotExport = (owner: ActionOwner, query: LotQuery & { culture: string }) =>
  api.GET(`/api/${owner}/products.csv`, { params: { query }, parseAs: "blob" });
