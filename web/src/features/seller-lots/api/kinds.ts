import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { anonymousApi } from "@/lib/api/anonymous-client";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { publicKeys } from "@/lib/api/query-keys";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useFormats } from "@/lib/i18n/use-formats";

/** The vocabulary of goods. It is empty until it has loaded: a lot can be saved without it. */
export function useKinds() {
  const { culture } = useFormats();
  const { data } = useQuery({
    queryKey: publicKeys.kinds(culture),
    queryFn: () => unwrap(anonymousApi.GET("/api/kinds", { params: { query: { culture } } })),
    staleTime: Number.POSITIVE_INFINITY,
  });
  return data ?? [];
}

interface Clues {
  name: string;
  categoryId: number;
  brand: string;
  model: string;
}

/** The id of the kind that the server would choose: null if there is none, and undefined until it has said. */
export function useKindGuess(query: Clues | undefined): string | null | undefined {
  return useQuery({
    queryKey: useQueryKeys().kindGuess(query),
    queryFn: query ? () => unwrap(api.GET("/api/kinds/guess", { params: { query } })) : skipToken,
    placeholderData: query && keepPreviousData,
    staleTime: Number.POSITIVE_INFINITY,
  }).data?.kind;
}
