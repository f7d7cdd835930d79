import { useSyncExternalStore } from "react";

function mediaQuery(query: string) {
  const media = matchMedia(query);
  return {
    matches: () => media.matches,
    subscribe(changed: () => void): () => void {
      media.addEventListener("change", changed);
      return () => media.removeEventListener("change", changed);
    },
  };
}

/** The style sheets' breakpoint for phones. */
const narrow = mediaQuery("(max-width: 44rem)");
/** A phone that is small, or held sideways. */
const short = mediaQuery("(max-height: 36rem)");
/** Has room for a console's menu, a table and a row's details. */
const wide = mediaQuery("(min-width: 75rem)");

export const useWideScreen = (): boolean => useSyncExternalStore(wide.subscribe, wide.matches);
export const useNarrowScreen = (): boolean => useSyncExternalStore(narrow.subscribe, narrow.matches);
export const useShortScreen = (): boolean => useSyncExternalStore(short.subscribe, short.matches);
