import { useTranslation } from "react-i18next";
import type { SaleState } from "@/lib/api/models";
import { useSalePhase } from "@/live/use-sale-phase";
import { Badge } from "@/ui/badge";

const OUTCOMES = {
  won: "outcome::sold",
  no_bids: "outcome::unsold",
  reserve_not_met: "outcome::unsold",
  withdrawn: "outcome::withdrawn",
} as const;

/** Says in words what is special about a sale at this moment, if anything is. */
export function SaleBadge({ sale }: { sale: SaleState }) {
  const { t } = useTranslation();
  const phase = useSalePhase(sale);
  // The seller may yet refuse the best bid, or has.
  if (sale.outcome === "won" && !sale.isSold) return <Badge>{t("lotNotice::biddingClosed")}</Badge>;
  if (sale.outcome)
    return <Badge tone={sale.outcome === "won" ? "dark" : "neutral"}>{t(OUTCOMES[sale.outcome])}</Badge>;
  if (phase === "coming") return <Badge tone="info">{t("sale::coming")}</Badge>;
  if (phase === "ending") return <Badge tone="warning">{t("sale::endingSoon")}</Badge>;
  return null;
}
