import type { ComponentType } from "react";
import { onDemand } from "@/lib/on-demand";
import { LoadError } from "@/ui/load-error";

/** A browser may not ask twice for a module that it failed to get, so only a new page can. */
const NotLoaded = () => <LoadError onRetry={() => location.reload()} />;

/** A part that a bidder cannot do without: its code is fetched when first shown, and a failure says so. */
export function neededPart<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return onDemand<Props>(() => load().catch(() => NotLoaded));
}
