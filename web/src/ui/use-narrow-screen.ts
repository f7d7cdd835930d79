import { useSyncExternalStore } from "react";

/** The style sheets' breakpoint for phones. */
const narrow = matchMedia("(max-width: 44rem)");

function subscribe(changed: () => void): () => void {
  narrow.addEventListener("change", changed);
  return () => narrow.removeEventListener("change", changed);
}

export const useNarrowScreen = (): boolean => useSyncExternalStore(subscribe, () => narrow.matches);
