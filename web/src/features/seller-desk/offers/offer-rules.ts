import type { Schemas } from "@/lib/api/models";
import type { StatusLook } from "@/ui/console/status-badges";

type Row = { offer: Pick<Schemas["AfterSaleOffer"], "productId" | "status" | "amount" | "date"> };

export const OFFER_STATUSES: Record<Schemas["OfferStatus"], StatusLook> = {
  pending: { label: "deskRequests::pending", tone: "warning" },
  countered: { label: "deskOffers::countered", tone: "info" },
  accepted: { label: "deskRequests::accepted", tone: "good" },
  declined: { label: "deskRequests::refused", tone: "neutral" },
  withdrawn: { label: "deskOffers::withdrawn", tone: "neutral" },
  closed: { label: "deskOffers::closed", tone: "neutral" },
};

export const isOpen = ({ offer }: Row): boolean => offer.status === "pending" || offer.status === "countered";

/** Each lot's highest offer among those that wait for the seller, the earlier one if two are equal. */
export function bestOffers<Offer extends Row>(rows: Offer[]): Map<number, Offer> {
  const worstFirst = rows
    .filter(({ offer }) => offer.status === "pending")
    .sort(
      ({ offer: one }, { offer: other }) =>
        one.amount - other.amount || Date.parse(other.date) - Date.parse(one.date),
    );
  return new Map(worstFirst.map((row) => [row.offer.productId, row]));
}
