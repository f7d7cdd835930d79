import { expect } from "@playwright/test";
import { fill } from "./account-steps.ts";
import type { Tab } from "./tab.ts";

/** A seller's details, with all that it needs to publish lots, with VAT or without. */
export const BUSINESS = {
  street: "1 rue Fictive",
  postalCode: "75000",
  city: "Fictiville",
  siret: "12345678200010",
  vatNumber: "FR11123456782",
};

/** The same, by the labels of a form. */
export const BUSINESS_FIELDS = {
  "Numéro et rue": BUSINESS.street,
  "Code postal": BUSINESS.postalCode,
  Ville: BUSINESS.city,
  SIRET: BUSINESS.siret,
  "Numéro de TVA": BUSINESS.vatNumber,
};

/** From the launch checklist or the first steps. A real store publishes nothing without it. */
export async function enterMarketplaceIdentity(admin: Tab): Promise<void> {
  await admin.main.getByRole("link", { name: "Renseigner l’identité de facturation" }).click();
  await fill(admin, { "Raison sociale": "Enchères fictives SAS", ...BUSINESS_FIELDS });
  await admin.press("Enregistrer");
  await expect(admin.main).toContainText("Modifications enregistrées.");
}
