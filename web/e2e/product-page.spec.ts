import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { HOUSES, LIGHT_VEHICLES } from "./support/market.ts";
import { type Server, startServer } from "./support/server.ts";
import { test as base } from "./support/test.ts";

const test = base.extend<object, { demo: Server }>({
  demo: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const demo = await startServer({}, { demo: true });
      await use(demo);
      await demo.stop();
    },
    { scope: "worker" },
  ],
});

/** The page of a demo lot, among those on sale, that has this attribute. */
async function lotWith(demo: Server, categoryId: number, attribute: string): Promise<string> {
  let path = "";
  await expect(async () => {
    const reply = await (await fetch(`${demo.url}/api/products?categoryId=${categoryId}&take=50`)).json();
    const lots: { attributes: Record<string, unknown>; productPageUrl: string }[] = reply.value.value;
    path = lots.findLast((lot) => lot.attributes[attribute])?.productPageUrl ?? "";
    expect(path).not.toBe("");
  }).toPass();
  return path;
}

const section = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

for (const viewport of [
  { width: 390, height: 844 },
  { width: 1440, height: 900 },
]) {
  test(`a vehicle's page at ${viewport.width} px`, async ({ demo, browserOf }) => {
    const tab = await browserOf(null, { baseURL: demo.url, viewport, reducedMotion: "reduce" });
    const { page, main, dialog } = tab;
    await page.goto(await lotWith(demo, LIGHT_VEHICLES, "mileage"));

    await expect(section(page, "Description")).toBeVisible();
    await expect(section(page, "Caractéristiques")).toContainText(/Kilométrage[\d\s]+km/);
    await expect(main.getByRole("navigation").getByRole("link").last()).toHaveAttribute(
      "href",
      "/ventes-occasions/vehicules-legers-2-roues",
    );

    const enlarge = main.getByRole("button", { name: "Afficher en plein écran" });
    await enlarge.click();
    await page.keyboard.press("ArrowRight");
    await expect(dialog).toContainText(/2 \/ \d/);
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await expect(enlarge).toBeFocused();
    await expect(main.getByRole("img", { name: /Photo 2 sur/ })).toBeInViewport({ ratio: 0.5 });

    const seller = section(page, "Vendeur");
    await expect(seller.getByRole("link", { name: "Voir ses lots" })).toHaveAttribute(
      "href",
      /\?vendeur=\d+$/,
    );
    await expect(seller.getByRole("link", { name: /^0\d / })).toHaveAttribute("href", /^tel:\d{10}$/);
    await seller.getByText("Conditions du vendeur").click();
    await expect(seller.getByRole("paragraph")).toBeVisible();

    await page.getByRole("contentinfo").scrollIntoViewIfNeeded();
    const similar = section(page, "Lots similaires")
      .getByRole("heading", { level: 3 })
      .getByRole("link")
      .first();
    await expect(similar).toBeVisible();
    await expectAccessible(page);
    const path = await similar.getAttribute("href");
    await similar.click();
    await expect(page).toHaveURL(demo.url + path);
    await expect(tab.heading).toBeInViewport();
  });

  test(`a house's page at ${viewport.width} px`, async ({ demo, browserOf }) => {
    const { page } = await browserOf(null, { baseURL: demo.url, viewport, reducedMotion: "reduce" });
    const origins = new Set<string>();
    page.on("request", (request) => origins.add(new URL(request.url()).origin));
    await page.goto(await lotWith(demo, HOUSES, "energyLabel"));

    for (const name of ["Points clés", "À propos du bien", "Plan de zonage"]) {
      await expect(section(page, name)).toBeVisible();
    }
    await expect(section(page, "Caractéristiques")).toContainText(/Surface[\d\s]+m²/);
    await expect(page.getByRole("img", { name: /classe [A-G], sur une échelle de A à G/ })).toHaveCount(2);
    await expectAccessible(page);

    const place = section(page, "Localisation");
    const map = place.getByRole("img", { name: /^Carte/ });
    await map.scrollIntoViewIfNeeded();
    await expect(map).not.toHaveJSProperty("naturalWidth", 0);
    await expect(place).toContainText("MapSVG, GeoNames (CC BY 4.0)");

    const download = page.waitForEvent("download");
    await section(page, "Documents joints").getByRole("link").click();
    expect((await download).suggestedFilename()).toMatch(/\.pdf$/);
    expect([...origins]).toEqual([demo.url]);
  });
}

test("a virtual tour is a link, and a lot with no commune has no map", async ({ market, browserOf }) => {
  const virtualTourUrl = "https://visite.example/maison";
  const tab = await browserOf(null);
  await tab.watch(await market.newLot({ categoryId: HOUSES, virtualTourUrl }));
  await expect(section(tab.page, "Visite virtuelle").getByRole("link")).toHaveAttribute(
    "href",
    virtualTourUrl,
  );
  await expect(section(tab.page, "Localisation")).toBeHidden();
});

test("the map says when it knows only the department", async ({ market, browserOf }) => {
  const tab = await browserOf(null);
  await tab.watch(await market.newLot({ inseeCode: "01001" }));
  await expect(section(tab.page, "Localisation")).toContainText("Position approximative");
});

test("a lot can be bid on when its sections fail to load", async ({ market, browserOf }) => {
  const tab = await browserOf(market.newBidder(), { expectedErrors: /ERR_FAILED/ });
  await tab.page.route("**/lot-sections-*.js", (route) => route.abort());
  await tab.watch(await market.newLot());
  await expect(tab.main).toContainText("Le chargement a échoué");
  await tab.bid("1000");
  await expect(tab.panel).toContainText("Vous êtes en tête");
});

test("an unknown lot says so, and offers a way on", async ({ browserOf }) => {
  const tab = await browserOf(null, { expectedErrors: /status of 404/ });
  await tab.page.goto("/vente-occasion/999999");
  await expect(tab.heading).toHaveText("Lot introuvable");
  await tab.main.getByRole("link", { name: "Voir toutes les ventes" }).click();
  await expect(tab.page).toHaveURL(/\/ventes-occasions$/);
});
