import { createInstance } from "i18next";
import { expect, test } from "vitest";
import { bid, cancellation, close, filesOf, line, second, terms } from "#test/fakes/sale-files";
import { createFormats } from "@/lib/i18n/formats";
import { I18N_OPTIONS } from "@/lib/i18n/options";
import common from "@/locales/en/common.json";
import product from "@/locales/en/product.json";
import record from "@/locales/en/record.json";
import { verify } from "../verifier/verify";
import { bidRows } from "./bid-rows";
import { changeEntries } from "./changes";
import { endEntries, explainEnd } from "./explain-end";
import { explainPrice } from "./explain-price";
import { createWords } from "./words";

const resources = { en: { common: { ...common, ...product, ...record } } };
const t = await createInstance().init({ ...I18N_OPTIONS, lng: "en", resources });
const words = createWords(t, createFormats("en-GB", "UTC", "UTC"));

async function saleOf(...history: Parameters<typeof filesOf>[0]) {
  const verdict = await verify(filesOf(history));
  if (!verdict.ok) throw new Error(verdict.fault.code);
  return verdict;
}

const led = [terms(), bid(1, 1000)];
const reserved = terms({ reserve: { amount: 1800 } });

test.each([
  [[...led, close(1, 1000)], /no rival\. So the price did not rise/],
  [[terms(), bid(1, 1500), close(1, 1500)], /€1,500 because that amount was offered at once, as a fixed bid/],
  [[...led, bid(2, 1500, 1600), close(1, 1600)], /up to €1,500\. One bid step more, which is €100.*€1,600/],
  [[...led, bid(2, 2100, 2000), close(2, 2100)], /up to €2,000\. One bid step more.*€2,100/],
  [[...led, bid(2, 2000, 2000), close(1, 2000)], /the earlier bid wins a tie/],
  [[...led, bid(2, 2050, 2000), close(2, 2050)], /less than one bid step \(€100\).*€2,050/],
  [[...led, bid(2, 1500), cancellation(2, 1, 1000), close(1, 1000)], /worked out again.*€1,000/],
  [[reserved, bid(1, 1800), close(1, 1800)], /automatic bid rose to the reserve.*€1,800 was met/],
  [[reserved, bid(1, 1000), bid(1, 1800), close(1, 1800)], /maximum was raised and reached the reserve/],
  [[reserved, bid(1, 1500), close(1, 1500, { outcome: "reserve_not_met" })], /fixed bid.*€1,800 was not met/],
])("the price is explained: %#", async (history, explanation) => {
  expect(explainPrice(await saleOf(...history), words).join(" ")).toMatch(explanation);
});

test("each move of the end is told with its cause", async () => {
  const sale = await saleOf(
    terms(),
    line("link", { linked: true }),
    { ...bid(1, 1000), time: second(3500) },
    { ...bid(2, 1100), time: second(3540) },
    line("extension", { cause: "link", sale: 413, end: second(3720) }),
    line("extension", { cause: "outage", from: second(3715), to: second(3725), end: second(4020) }),
    line("extension", { cause: "administrator", reason: "Panne fictive", end: second(7200) }),
    close(2, 1100, { end: second(7200) }),
  );
  expect(explainEnd(sale, words).join(" ")).toMatch(/09:00:00.*at least 2 minutes.*ended on .* 10:00:00/);
  expect(endEntries(sale, words).map(({ text }) => text())).toEqual([
    expect.stringMatching(/Late bids \(2 in a row\).* 09:01:00/),
    expect.stringMatching(/Lot 413.* 09:02:00/),
    expect.stringMatching(/interrupted .* 09:01:55 .* 09:02:05.* 09:07:00/),
    expect.stringMatching(/administrator .* 10:00:00\. Reason: Panne fictive/),
  ]);
});

test("a cancellation strikes out the bids before it, and takes its place in time among the corrections", async () => {
  const sale = await saleOf(
    ...led,
    bid(2, 1500, 1400),
    cancellation(2, 1, 1000),
    bid(2, 1400, 1400),
    line("correction", { time: second(0), part: "pictures", note: "Note fictive" }),
    close(1, 1400),
  );
  expect(bidRows(sale.events).filter(({ isCancelled }) => isCancelled)).toMatchObject([{ amount: 150_000 }]);
  expect(changeEntries(sale, words).map(({ text }) => text())).toEqual([
    expect.stringMatching(/corrected the listing \(Photos\).*Note fictive/),
    expect.stringMatching(/bids of bidder 2.*€1,000.*Motif fictif/),
  ]);
});
