import { useState } from "react";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";

/** Whether a form asks for the decision to sell: a council's or a court's, or one that a company has already given. */
export function useCitesDecision(decision: string): boolean {
  const [hadOne] = useState(decision !== "");
  return useSellerOverview().seller.kind !== "company" || hadOne || decision !== "";
}
