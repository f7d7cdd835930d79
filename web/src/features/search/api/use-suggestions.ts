import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import type { Universe } from "@/features/catalogue/public/universes";
import { universeId } from "@/features/catalogue/public/universes";
import { anonymousApi } from "@/lib/api/anonymous-client";
import { unwrap } from "@/lib/api/envelope";
import { publicKeys } from "@/lib/api/query-keys";
import type { Suggestion } from "../parameters";

/** In the order of their ids, from 1. Any other is 0. */
const LANGUAGE_CODES = ["fr", "en", "de", "pl", "es", "pt", "it"];
const FRESH_MS = 60_000;
const NONE: Suggestion[] = [];

/** All that can be suggested in a universe. Empty while it loads, or if it fails: keywords work regardless. */
export function useSuggestions(universe: Universe | undefined, wanted: boolean): Suggestion[] {
  const query = {
    langue: LANGUAGE_CODES.indexOf(useTranslation().i18n.language) + 1,
    univers: universeId(universe),
  };
  const { data } = useQuery({
    queryKey: publicKeys.suggestions(query),
    queryFn: () => unwrap(anonymousApi.GET("/api/autocomplete", { params: { query } })),
    enabled: wanted,
    staleTime: FRESH_MS,
  });
  return data ?? NONE;
}
