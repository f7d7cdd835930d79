import { expect } from "@playwright/test";
import { test } from "./support/test.ts";

/** Does to the page what Chrome's translator does, now and to all that comes later. It translates into capitals. */
function startTranslator() {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement?.closest("font, svg, [translate=no]")) continue;
      const font = document.createElement("font");
      font.append(Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }));
      text.replaceWith(font);
    }
  };
  translate();
  new MutationObserver(() => setTimeout(translate)).observe(document.body, {
    subtree: true,
    childList: true,
  });
}

test("under a page translator, a lot's figures and a card's go on changing", async ({
  market,
  browserOf,
}) => {
  const [me, rival] = [market.newBidder(), market.newBidder()];
  const lot = await market.newLot();
  await market.addFavorite(me, lot);
  const tab = await browserOf(me);
  await tab.watch(lot);
  await tab.page.evaluate(startTranslator);

  await tab.bid("1000");
  await expect(tab.panel).toContainText("VOUS ÊTES EN TÊTE");
  await market.bid(rival, lot, 1100);
  await expect(tab.price).toHaveText("1 100 €");
  await expect(tab.panel).toContainText("2 ENCHÈRES");
  await expect(tab.panel).not.toContainText("VOUS ÊTES EN TÊTE");
  await expect(tab.countdown).not.toHaveText(await tab.countdown.innerText());

  await tab.header.getByRole("link", { name: "Mes favoris" }).click();
  await expect(tab.item(lot)).toContainText("2 ENCHÈRES");
  await market.bid(me, lot, 1200);
  await expect(tab.item(lot)).toContainText("3 ENCHÈRES");
});
