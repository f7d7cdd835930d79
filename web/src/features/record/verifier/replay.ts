import { applyLine, type SaleEvent } from "./apply-line";
import { applyReceipt } from "./apply-receipt";
import { at, fail, must } from "./fault";
import type { Line } from "./record";
import { Sale } from "./sale";
import type { Receipt } from "./statements";
import { areSameTerms } from "./terms";

/** Works a history out line by line, with each receipt just after the line that it names. */
export function replay(history: Line[], receipts: Receipt[]): { sale: Sale; events: SaleEvent[] } {
  const first = history.find(({ type }) => type !== "restore");
  if (first?.type !== "terms") fail("order", { line: first?.number });
  const sale = new Sale(first.terms);

  const byLine = new Map<number, Receipt[]>();
  for (const receipt of receipts.toSorted((a, b) => (a.bid?.number ?? 0) - (b.bid?.number ?? 0))) {
    const ofLine = byLine.get(receipt.lines) ?? [];
    ofLine.push(receipt);
    byLine.set(receipt.lines, ofLine);
  }

  const events = history.map((line) =>
    at({ line: line.number }, () => {
      const event = applyLine(sale, line);
      for (const { terms, bid } of byLine.get(line.number) ?? []) {
        must(line.number >= first.number && areSameTerms(terms, sale.terms), "rewritten");
        if (bid) applyReceipt(sale, bid, event);
      }
      return event;
    }),
  );
  return { sale, events };
}
