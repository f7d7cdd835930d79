import type { SaleEvent } from "../verifier/apply-line";
import type { VerifiedSale } from "../verifier/verify";
import type { Entry } from "./entries";
import type { Words } from "./words";

export function explainEnd({ terms, close, events }: VerifiedSale, words: Words): string[] {
  const { t, date } = words;
  const sentences = [t("story::announcedEnd", { date: date(terms.end) })];
  if (events.some((event) => event.type === "bid" && event.extendedTo !== null))
    sentences.push(t("story::sliding", { duration: words.duration(terms.slidingMs) }));
  if (close.outcome === "withdrawn")
    sentences.push(words.withReason(t("story::withdrawnAt", { date: date(close.time) }), close.reason));
  else
    sentences.push(
      close.end === terms.end ? t("story::onTime") : t("story::endedAt", { date: date(close.end) }),
    );
  return sentences;
}

/** What moved the end, or held the close up. Late bids that follow each other make one entry. */
export function endEntries({ events }: VerifiedSale, words: Words): Entry[] {
  const entries: Entry[] = [];
  let lateBids = 0;
  for (const event of events) {
    const end = event.type === "bid" ? event.extendedTo : null;
    const text = end === null ? describer(event, words) : lateBidsDescriber(lateBids + 1, end, words);
    if (!text) continue;
    lateBids = end === null ? 0 : lateBids + 1;
    if (lateBids > 1) entries.pop();
    entries.push({ id: event.number, time: event.time, text });
  }
  return entries;
}

function lateBidsDescriber(bids: number, end: number, { t, date }: Words): Entry["text"] {
  return () =>
    bids > 1 ? t("story::lateBids", { bids, date: date(end) }) : t("story::lateBid", { date: date(end) });
}

function describer(event: SaleEvent, { t, date, withReason }: Words): Entry["text"] | null {
  switch (event.type) {
    case "extension":
      return () => {
        const end = date(event.end);
        if (event.cause === "link") return t("story::linkedLot", { lot: event.sale, date: end });
        if (event.cause === "outage")
          return t("story::outage", { from: date(event.from), to: date(event.to), date: end });
        return withReason(t("intervention::extendedByAdministrator", { date: end }), event.reason);
      };
    case "hold":
      return () =>
        t(event.cause === "restore" ? "intervention::heldForRestore" : "intervention::heldForOutages");
    case "release":
      return () => withReason(t("intervention::closed"), event.reason);
    case "restore":
      return () => t("story::restore");
    default:
      return null;
  }
}
