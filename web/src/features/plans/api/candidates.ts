import { useQuery } from "@tanstack/react-query";
import { anonymousApi } from "@/lib/api/anonymous-client";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Lot } from "@/lib/api/models";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useFormats } from "@/lib/i18n/use-formats";
import type { LotSource } from "@/lib/plan-paths";
import { MOST_LOTS } from "../plan-terms";
import { type PlanLot, previewPlan } from "./plans";

/** A lot that the form offers, with what would keep it out of the plan or hold it in. */
export type Candidate = Pick<PlanLot, "card" | "status" | "refusal">;

export interface Candidates {
  lots: Candidate[];
  /** The source has more lots than a plan can hold, and these are its first. */
  isCut: boolean;
}

async function fetchCards({ search, favorites }: LotSource, culture: string, signal: AbortSignal) {
  if (favorites) {
    const rows = await unwrap(api.GET("/api/my-sales/favorites", { signal }));
    return { value: rows.slice(0, MOST_LOTS).map((row) => row.saleCardModel), total: rows.length };
  }
  if (!search) return { value: [], total: 0 };
  const query = { searchUrl: search, culture };
  const { parameters } = await unwrap(
    anonymousApi.GET("/api/search/url-infos/", { params: { query }, signal }),
  );
  const request = { params: { query: { take: MOST_LOTS } }, body: { parameters, culture }, signal };
  return (await unwrap(api.POST("/api/search/_search-infos", request))).output.results;
}

/** Only a preview tells which lots he cannot put in a plan. Any terms will do for that. */
async function examine(cards: Lot[], planId: number | undefined, signal: AbortSignal): Promise<Candidate[]> {
  const lots = cards
    .filter(({ saleState }) => saleState.status !== "Finished")
    .map(({ productId, saleState }) => ({ productId, maximum: saleState.minBidPrice }));
  return lots.length > 0 ? (await previewPlan({ lots, quantity: lots.length }, planId, signal)).lots : [];
}

export function useCandidates(source: LotSource, planId: number | undefined) {
  const { culture } = useFormats();
  return useQuery({
    queryKey: useQueryKeys().planDraft("candidates", planId, source),
    async queryFn({ signal }): Promise<Candidates> {
      const { value, total } = await fetchCards(source, culture, signal);
      return { lots: await examine(value, planId, signal), isCut: total > MOST_LOTS };
    },
    // The list must not change while he ticks it, and must be new when he next opens the form.
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
}
