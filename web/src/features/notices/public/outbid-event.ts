import { isRecord } from "@/lib/is-record";
import { positiveInteger } from "@/lib/paths";

/** Any script on the page can raise the outbid toast with this window event. */
export const OUTBID_EVENT = "isOutbid";

/** Reads `detail: {productId}`, or the bare id as `detail`. */
export function outbidProductId(event: Event): number | undefined {
  const detail: unknown = event instanceof CustomEvent ? event.detail : undefined;
  return positiveInteger(String(isRecord(detail) ? detail.productId : detail));
}
