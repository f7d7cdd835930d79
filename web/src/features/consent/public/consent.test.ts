// @vitest-environment jsdom
import { expect, test, vi } from "vitest";

async function openPage(stored: unknown) {
  localStorage.setItem("cookie-consent", JSON.stringify(stored));
  vi.resetModules();
  return (await import("./consent")).analyticsConsent.get();
}

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000);

test("an answer lasts six months, and anything unreadable is no answer", async () => {
  expect(await openPage({ analytics: true, date: daysAgo(181) })).toBe(true);
  expect(await openPage({ analytics: false, date: daysAgo(181) })).toBe(false);
  expect(await openPage({ analytics: true, date: daysAgo(183) })).toBeNull();
  expect(await openPage({ analytics: true })).toBeNull();
});
