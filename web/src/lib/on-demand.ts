import { type ComponentType, lazy } from "react";

/** A part that the page works without: its code is fetched when first shown, and a failure leaves a blank. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return lazy<ComponentType<Props>>(async () => ({ default: await load().catch(() => () => null) }));
}
