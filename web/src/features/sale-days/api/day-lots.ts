import { useQuery } from "@tanstack/react-query";
import { DAY_POLL_MS } from "@/features/catalogue/api/use-sale-day";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { refreshedEvery } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";

const LARGEST_PAGE = 200;

interface Choice {
  /** Open lots come soonest end first, and the others latest first. Without it, all come in the catalogue's order. */
  isOpen?: boolean;
  town?: string;
  page: number;
  size: number;
}

function fetchLots(saleDayId: number, { page, size, ...filter }: Choice, signal: AbortSignal) {
  const query = { ...filter, take: size, skip: (page - 1) * size };
  return unwrap(
    api.GET("/api/sale-days/{saleDayId}/lots", { params: { path: { saleDayId }, query }, signal }),
  );
}

export function useDayLots(saleDayId: number, choice: Choice) {
  return useQuery({
    queryKey: useQueryKeys().saleDay(saleDayId, "lots", choice),
    queryFn: ({ signal }) => fetchLots(saleDayId, choice, signal),
    ...refreshedEvery(DAY_POLL_MS),
  });
}

/** All the lots, in the catalogue's order. */
export function useWholeCatalogue(saleDayId: number, town: string | undefined) {
  return useQuery({
    queryKey: useQueryKeys().saleDay(saleDayId, "catalogue", town),
    async queryFn({ signal }) {
      const pageOf = (page: number) => fetchLots(saleDayId, { town, page, size: LARGEST_PAGE }, signal);
      const first = await pageOf(1);
      const others = await Promise.all(
        Array.from({ length: first.totalPage - 1 }, (_, index) => pageOf(index + 2)),
      );
      const lots = [first, ...others].flatMap(({ value }) => value);
      // A lot that joins the day meanwhile pushes another onto two pages.
      return [...new Map(lots.map((lot) => [lot.card.productId, lot])).values()];
    },
    refetchOnWindowFocus: false,
  });
}
