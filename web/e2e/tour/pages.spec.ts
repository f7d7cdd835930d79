import { expect } from "@playwright/test";
import { VERIFY_HASH } from "../../src/lib/paths.ts";
import { expectAccessible } from "../support/accessibility.ts";
import { test } from "../support/test.ts";
import { prepareTour, ROLES } from "./itinerary.ts";

const PHONE = { width: 390, height: 844 };
const DESKTOP = { width: 1440, height: 900 };

/** Each page is loaded at one width and then resized, which halves the time. */
const ROUNDS = [
  { language: "fr", viewports: [DESKTOP, PHONE] },
  { language: "de", viewports: [PHONE, DESKTOP] },
];

for (const role of ROLES) {
  test(`every page of the ${role} is sound in French and German, at both widths`, async ({
    server,
    market,
    mailbox,
    browserOf,
  }) => {
    const { account, paths } = (await prepareTour(server, market, mailbox))[role];
    for (const { language, viewports } of ROUNDS) {
      const { page, heading, dialog } = await browserOf(account, { reducedMotion: "reduce" });
      for (const [index, path] of paths.entries()) {
        await page.setViewportSize(viewports[0]);
        // As a mailed link does, since some of these pages are French without it.
        const address = new URL(path, server.url);
        address.searchParams.set("langue", language);
        await page.goto(address.href, { waitUntil: "networkidle" });
        if (address.hash === VERIFY_HASH) await expect(dialog.getByRole("alert")).toBeVisible();
        await expect(page.locator("html")).toHaveAttribute("lang", language);
        for (const viewport of viewports) {
          await page.setViewportSize(viewport);
          await expect(heading, path).toBeVisible();
          await expectAccessible(page);
          expect(await page.locator("body").innerText(), `a raw key on ${path}`).not.toMatch(/\w::\w|\{\{/);
          const name = `${`${index}`.padStart(2, "0")}-${language}-${viewport.width}.png`;
          await page.screenshot({ fullPage: true, path: test.info().outputPath(name) });
        }
      }
      await page.close();
    }
  });
}
