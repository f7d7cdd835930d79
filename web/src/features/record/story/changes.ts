import { LISTING_PARTS } from "@/features/catalogue/public/listing-parts";
import type { SaleEvent } from "../verifier/apply-line";
import type { VerifiedSale } from "../verifier/verify";
import type { Entry } from "./entries";
import type { Words } from "./words";

/** Cancellations, corrections and changes of terms, in order of time. */
export function changeEntries({ events }: VerifiedSale, words: Words): Entry[] {
  const publication = events.find(({ type }) => type === "terms");
  return events
    .flatMap((event) => {
      const text = event !== publication && describe(event, words);
      return text ? [{ id: event.number, time: event.time, text: () => text }] : [];
    })
    .sort((a, b) => a.time - b.time);
}

function describe(event: SaleEvent, { t, money, withReason }: Words): string | null {
  switch (event.type) {
    case "terms":
      return t("story::termsChanged");
    case "correction":
      return withReason(t("story::corrected", { part: t(LISTING_PARTS[event.part]) }), event.note);
    case "cancellation": {
      const sentences = [
        t("intervention::bidsCancelled", { alias: event.bidder }),
        ...event.also.map((alias) => t("story::alsoCancelled", { alias })),
        t("story::priceAfter", { price: money(event.price) }),
      ];
      return withReason(sentences.join(" "), event.reason);
    }
    default:
      return null;
  }
}
