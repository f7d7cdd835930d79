import { expect } from "@playwright/test";
import { test } from "./support/test.ts";

test.use({ withStaticApp: true });

test("a lot's supervisor can be written to, and the picture comes from the CDN", async ({
  market,
  browserOf,
  staticApp,
}) => {
  const supervisor = {
    name: "Service fictif",
    email: "service@test.example",
    picturePath: "/images/service.jpg",
  };
  const tab = await browserOf(null);
  await tab.watch(await market.newLot({ supervisor }));

  const seller = tab.main.getByRole("region", { name: "Vendeur" });
  await expect(seller).toContainText(supervisor.name);
  await expect(seller.getByRole("link", { name: supervisor.email })).toHaveAttribute(
    "href",
    `mailto:${supervisor.email}`,
  );
  await expect(seller.locator("img")).toHaveAttribute("src", `${staticApp.url}/cdn${supervisor.picturePath}`);
});
