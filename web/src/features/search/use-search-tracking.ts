import { useEffect } from "react";
import { trackInteraction } from "@/features/consent/public/analytics";
import { keywordSearchTriggered } from "./keyword-search-flag";

/** Reports a search that was typed, once its number of results is known. */
export function useSearchTracking(keywords: string | undefined, total: number | undefined): void {
  useEffect(() => {
    if (total === undefined || keywordSearchTriggered.read() !== true) return;
    keywordSearchTriggered.write(null);
    trackInteraction("search", { keywords, total });
  }, [keywords, total]);
}
