import type { TFunction } from "i18next";
import { expect, test, vi } from "vitest";
import { pass, stopTheClock } from "#test/fakes/fake-time";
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

function setUp() {
  const shown = new Map<string, ToastContent>();
  const fetchProduct = vi.fn(() => Promise.reject(new TypeError("Failed to fetch")));
  const toasts = new NoticeToasts({
    t: ((key: string) => key) as TFunction,
    clock: systemClock,
    extendedUntil: String,
    fetchProduct,
    show: (toast) => shown.set(toast.topic, toast),
    dismiss: (topic) => shown.delete(topic),
  });
  return { toasts, fetchProduct, titles: () => [...shown.values()].map(({ title }) => title) };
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
