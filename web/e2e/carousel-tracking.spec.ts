import { expect } from "@playwright/test";
import { test } from "./support/test.ts";

test.use({ withStaticApp: true });

test("a home tells the static app of its lots, after consent and once the app is ready", async ({
  market,
  browserOf,
}) => {
  await market.newListedLot();
  const { page, header, main } = await browserOf(null, { firstVisit: true });
  const findFrame = () => page.frame({ url: /#\/tracking-caroussel\/0$/ });
  await expect(async () => {
    await page.goto("/equipement-pro");
    await expect(main.getByRole("article").first()).toBeVisible({ timeout: 3000 });
  }).toPass();
  expect(findFrame()).toBeNull();

  await header.getByRole("button", { name: "Accepter" }).click();
  await expect.poll(() => findFrame() !== null).toBe(true);
  const answer = await findFrame()?.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("message", ({ data }) => resolve(data));
        parent.postMessage({ subject: "immo-carroussel-ready" }, "*");
      }),
  );
  expect(answer).toMatchObject({
    subject: "viewItemListTrackingGTM",
    pagePath: "/equipement-pro",
    items: expect.arrayContaining([
      expect.objectContaining({ item_name: expect.stringContaining("fictif") }),
    ]),
  });
});
