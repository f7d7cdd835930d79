import type { SaleState } from "@/lib/api/models";
import { type SalePhase, salePhase } from "./sale-phase";
import { useServerTime } from "./use-server-time";

export const useSalePhase = (sale: SaleState): SalePhase => useServerTime((nowMs) => salePhase(sale, nowMs));
