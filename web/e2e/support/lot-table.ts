import { expect } from "@playwright/test";
import type { Tab } from "./tab.ts";

/** Selects all the lots that match, once the table counts so many. */
export async function selectAll({ main }: Tab, total: number): Promise<void> {
  await expect(main.getByText(new RegExp(`^${total} lignes?$`))).toBeVisible();
  await main.getByRole("checkbox", { name: "Sélectionner la page" }).check();
  if (total > 50) await main.getByRole("button", { name: `Tout sélectionner (${total})` }).click();
}

/** The dialog of an action on lots. */
export const actionDialog = ({ page }: Tab, action: string) =>
  page.getByRole("dialog", { name: action, exact: true });

/** Confirms a preview of so many lots, and waits for the report that says how many were done. */
export async function runAction(
  tab: Tab,
  action: string,
  previewed: number,
  done = previewed,
): Promise<void> {
  const dialog = actionDialog(tab, action);
  await dialog.getByRole("button", { name: `${action} (${previewed})` }).click();
  await expect(dialog.getByText(`Lots traités : ${done}`, { exact: true })).toBeVisible();
}
