import type { SaleState } from "@/lib/api/models";

const ENDING_SOON_MS = 2 * 60_000;

/**
 * `closing` runs from the end date until the server decides, which may be to extend the sale.
 * A `held` sale neither takes bids nor closes, until an administrator decides.
 */
export type SalePhase = "coming" | "open" | "ending" | "closing" | "held" | "finished";

type Schedule = Pick<SaleState, "status" | "startDate" | "endDate" | "isHeld">;

/** `nowMs` is the server's time, or null while it is unknown. */
export function salePhase(sale: Schedule, nowMs: number | null): SalePhase {
  if (sale.status === "Finished") return "finished";
  if (sale.isHeld) return "held";
  if (sale.status === "Coming" && (nowMs === null || nowMs < Date.parse(sale.startDate))) return "coming";
  if (nowMs === null) return "open";
  const leftMs = Date.parse(sale.endDate) - nowMs;
  if (leftMs <= 0) return "closing";
  return leftMs <= ENDING_SOON_MS ? "ending" : "open";
}
