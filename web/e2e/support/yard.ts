import { expect } from "@playwright/test";
import { sellerPaths } from "../../src/lib/console-paths.ts";
import type { Tab } from "./tab.ts";

/** Opens the link in a release note's QR code, as a phone's camera does. */
export async function scanCode({ page }: Tab, code: string): Promise<void> {
  await page.goto(`${sellerPaths.pickUps}#code=${code}`);
}

/** On the page of collections. */
export async function typeCode(yard: Tab, code: string): Promise<void> {
  await yard.main.getByLabel("Code du bon").fill(code);
  await yard.press("Vérifier le code");
}

/** Confirms the open sheet, on which this many lots must be ticked. */
export async function confirmHandover({ main }: Tab, lots = 1): Promise<void> {
  await main.getByRole("button", { name: `Confirmer le retrait de ${lots} lot` }).click();
  await expect(main).toContainText(`Retrait enregistré : ${lots} lot`);
}

/** Hands over all the lots of a release note, as they were listed. */
export async function handOver(yard: Tab, code: string, lots = 1): Promise<void> {
  await scanCode(yard, code);
  await confirmHandover(yard, lots);
}
