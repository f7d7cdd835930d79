import type { TFunction } from "i18next";
import { expect, test, vi } from "vitest";
import { pass, stopTheClock } from "#test/fakes/fake-time";
import type { Product, SaleDayPage } from "@/lib/api/models";
import { systemClock } from "@/lib/clock";
import type { ToastContent } from "@/ui/toasts/toast-store";
import { NoticeToasts } from "./notice-toasts";

stopTheClock();

const OUTBID = {
  productId: 17,
  productName: "Tractopelle",
  productImageUrl: null,
  newPrice: 1100,
  saleEndDate: "2027-01-05T12:00:00.000Z",
  productPageUrl: "/",
};

const DAY = {
  title: "Journée fictive",
  pageUrl: "/journees/3",
  registration: { requiresAuthorization: true, depositAmount: null },
} as SaleDayPage;

function setUp() {
  const shown = new Map<string, ToastContent>();
  const fetchProduct = vi.fn((): Promise<Product> => Promise.reject(new TypeError("Failed to fetch")));
  const toasts = new NoticeToasts({
    t: ((key: string) => key) as TFunction,
    clock: systemClock,
    extendedUntil: String,
    fetchProduct,
    fetchSaleDay: async () => DAY,
    show: (toast) => shown.set(toast.topic, toast),
    dismiss: (topic) => shown.delete(topic),
  });
  return { toasts, fetchProduct, shown, titles: () => [...shown.values()].map(({ title }) => title) };
}

test("500 lots that end together are all told of, for one request", async () => {
  const { toasts, fetchProduct, titles } = setUp();
  for (let productId = 1; productId <= 500; productId++) {
    for (const kind of ["won", "payment_due", "deposit_released"] as const)
      toasts.notice({ kind, productId });
  }
  await pass(1000);
  expect(titles()).toHaveLength(1500);
  expect(fetchProduct).toHaveBeenCalledOnce();
});

test("notices of many kinds each get their lot, a few at a time", async () => {
  const { toasts, fetchProduct, titles } = setUp();
  const kinds = ["won", "lost", "withdrawn", "extended", "payment_due", "collected", "defaulted"] as const;
  for (const [productId, kind] of kinds.entries()) toasts.notice({ kind, productId });
  await pass(500);
  expect(fetchProduct).toHaveBeenCalledTimes(5);
  await pass(500);
  expect([fetchProduct.mock.calls.length, titles().length]).toEqual([7, 7]);
});

test("a notice names the day if it is about the day's registration, and otherwise the lot", async () => {
  const { toasts, fetchProduct, shown } = setUp();
  const lot = { name: "Tractopelle", saleDay: { id: 3 }, images: [], urlsModel: { productPagePath: "/17" } };
  fetchProduct.mockResolvedValue(lot as unknown as Product);
  for (const kind of ["authorization_accepted", "deposit_held", "question_answered"] as const)
    toasts.notice({ kind, productId: 17 });
  await pass(1000);
  expect(Object.fromEntries(shown)).toMatchObject({
    "entry:17": { subject: "Journée fictive", href: "/journees/3" },
    "deposit:17": { subject: "Tractopelle", href: "/17" },
    "question:17": { subject: "Tractopelle", href: "/17" },
  });
});

test("each step of an after-sale takes the place of the one before", async () => {
  const { toasts, titles } = setUp();
  const seen = [];
  for (const kind of ["after_sale_opened", "counter_offer", "payment_due"] as const) {
    toasts.notice({ kind, productId: 17 });
    await pass(1000);
    seen.push(titles());
  }
  expect(seen).toEqual([["news::afterSaleOpened"], ["news::counterOffer"], ["news::paymentDue"]]);
});

test("an older notice does not replace the outbid toast", async () => {
  const { toasts, titles } = setUp();
  toasts.notice({ kind: "standing_changed", productId: 17 });
  toasts.outbid(OUTBID);
  await pass(1000);
  expect(titles()).toEqual(["notice::outbid"]);
});

test("a bidder who got the lead back is told again when he loses it at the same price", () => {
  const { toasts, titles } = setUp();
  toasts.outbid(OUTBID);
  toasts.outbidSettled(17);
  expect(titles()).toEqual([]);
  toasts.outbid(OUTBID);
  expect(titles()).toEqual(["notice::outbid"]);
});

test("a notice about a day's basket names the day and leads to the basket", async () => {
  const { toasts, fetchProduct, shown } = setUp();
  const lot = { name: "Tractopelle", sellerId: 2, images: [], urlsModel: { productPagePath: "/17" } };
  fetchProduct.mockResolvedValueOnce({ ...lot, saleDay: DAY } as unknown as Product);
  fetchProduct.mockResolvedValueOnce({ ...lot, saleDay: null } as unknown as Product);
  toasts.notice({ kind: "payment_short", productId: 17 });
  toasts.notice({ kind: "overpaid", productId: 18 });
  await pass(1000);
  expect([...shown.values()]).toMatchObject([
    { subject: "Journée fictive", href: "/mon-compte/paiement/sites/2/produits/17#panier" },
    { subject: "Tractopelle", href: "/mon-compte/paiement/sites/2/produits/18" },
  ]);
});
