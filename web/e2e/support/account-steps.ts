import { expect } from "@playwright/test";
import { PASSWORD } from "./market.ts";
import type { Tab } from "./tab.ts";

export const PDF = {
  name: "pièce fictive.pdf",
  mimeType: "application/pdf",
  buffer: Buffer.from("%PDF-1.4\n1 0 obj<</Type/Catalog>>endobj\ntrailer<</Root 1 0 R>>\n%%EOF\n"),
};

/** By exact label, within the page or its open dialog. */
export async function fill({ main }: Tab, fields: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(fields))
    await main.getByLabel(label, { exact: true }).fill(value);
}

export async function fillIdentity(tab: Tab, civility = "Madame"): Promise<void> {
  await tab.main.getByLabel("Civilité").selectOption(civility);
  await fill(tab, { Prénom: "Compte", Nom: "Fictif" });
}

export function fillContact(tab: Tab): Promise<void> {
  const address = { "Numéro et rue": "1 rue Fictive", "Code postal": "75000", Ville: "Fictiville" };
  return fill(tab, { ...address, Téléphone: "01 99 00 12 34" });
}

export async function finishRegistration(tab: Tab, email: string, password = PASSWORD): Promise<void> {
  await fill(tab, { "Adresse e-mail": email, "Mot de passe": password });
  await tab.main.getByRole("checkbox").check();
  await tab.press("Créer mon compte");
  await expect(tab.heading).toHaveText("Bienvenue, Compte");
}

export async function submitLogin(tab: Tab, email: string, password = PASSWORD): Promise<void> {
  await expect(tab.heading).toHaveText("Connexion");
  await fill(tab, { "Adresse e-mail": email, "Mot de passe": password });
  await tab.press("Se connecter");
}

export async function logIn(tab: Tab, email: string, password = PASSWORD): Promise<void> {
  await submitLogin(tab, email, password);
  await expect(tab.accountMenu).toBeVisible();
}

export async function chooseInMenu(tab: Tab, entry: string): Promise<void> {
  await tab.accountMenu.click();
  await tab.header.getByText(entry, { exact: true }).last().click();
}
