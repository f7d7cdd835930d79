import { type ComponentType, lazy } from "react";

/** Fetches a component's code when it is first shown. If that fails, its place stays blank. */
export function lazyOrBlank<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return lazy<ComponentType<Props>>(async () => ({ default: await load().catch(() => () => null) }));
}
