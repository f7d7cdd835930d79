import type { ComponentType } from "react";
import { lazyOrBlank } from "@/lib/lazy-or-blank";
import { LoadError } from "./load-error";

/** A browser may not ask twice for a module that it failed to get, so only a new page can. */
const NotLoaded = () => <LoadError onRetry={() => location.reload()} />;

/** Fetches a component's code when it is first shown. If that fails, the user is offered to reload the page. */
export function lazyOrReload<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return lazyOrBlank<Props>(() => load().catch(() => NotLoaded));
}
