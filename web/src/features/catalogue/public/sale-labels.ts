import type { SaleState } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import type { SalePhase } from "@/live/sale-phase";

export function priceLabel(sale: SaleState): MessageKey {
  if (sale.bidsCount === 0) return "price::opening";
  if (sale.status !== "Finished") return "price::current";
  return sale.isSold ? "price::final" : "price::lastBid";
}

/** The date that matters in this phase, and what it is called. */
export function milestone(sale: SaleState, phase: SalePhase): { label: MessageKey; date: string } {
  if (phase === "coming") return { label: "sale::start", date: sale.startDate };
  return { label: "sale::end", date: sale.endDate };
}
