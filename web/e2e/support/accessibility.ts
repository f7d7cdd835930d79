import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

const WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

export async function expectAccessible(page: Page): Promise<void> {
  // The other mode opens a page for each analysis, only to look into frames.
  const axe = new AxeBuilder({ page }).setLegacyMode().withTags(WCAG_AA);
  // Lower down, the sticky header may cover half of a link, which axe takes for a target that is too small.
  const top = await page.evaluate(() => {
    const top = scrollY;
    scrollTo({ top: 0, behavior: "instant" });
    return top;
  });
  const { violations } = await axe.analyze();
  await page.evaluate((top) => scrollTo({ top, behavior: "instant" }), top);
  const findings = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(findings, page.url()).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, `sideways scroll on ${page.url()}`).toBeLessThanOrEqual(0);
}
