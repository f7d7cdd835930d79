import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { fill } from "./support/account-steps.ts";
import { apiOf } from "./support/api.ts";
import type { Mailbox } from "./support/mailbox.ts";
import type { Member } from "./support/market.ts";
import { confirm, openSection } from "./support/seller.ts";
import type { Server } from "./support/server.ts";
import { staffOf } from "./support/staff.ts";
import { test } from "./support/test.ts";

const OLD_IBAN = "FR7630006000011234567890189";
const NEW_IBAN = "FR76 0000 0000 0000 0000 0000 194";
const BUSINESS = { street: "1 rue Fictive", postalCode: "75000", city: "Fictiville", iban: OLD_IBAN };

async function acceptInvitation(server: Server, mailbox: Mailbox, { email, accessToken }: Member) {
  const token = new URL(await mailbox.link(email, "/invitation/")).pathname.split("/").at(-1);
  await apiOf(server, accessToken.token)("POST", `/api/invitations/${token}`, {});
}

test("a bank change waits for a second person, and a listing clerk sees none of it", async ({
  market,
  server,
  mailbox,
  browserOf,
}) => {
  const { admin } = staffOf(server);
  const form = { name: "Commune fictive des rôles", kind: "authority", business: BUSINESS };
  const { id } = (await admin("POST", "/api/admin/sellers", form)).seller;
  // An administrator brings these two in, since somebody whom a manager has just invited cannot confirm.
  async function join(role: string) {
    const member = await market.newMember();
    await admin("POST", `/api/admin/sellers/${id}/staff`, { email: member.email, role });
    await acceptInvitation(server, mailbox, member);
    return browserOf(member);
  }
  const [manager, finance, newcomer] = await Promise.all([
    join("manager"),
    join("finance"),
    market.newMember(),
  ]);

  await manager.page.goto("/espace-vendeur/equipe");
  await manager.press("Inviter un collègue");
  await fill(manager, { "Adresse e-mail": newcomer.email });
  await manager.dialog.getByRole("radio", { name: /^Mise en vente/ }).check();
  await confirm(manager);
  await acceptInvitation(server, mailbox, newcomer);

  await openSection(manager, "Compte bancaire");
  await manager.press("Changer de compte");
  await fill(manager, { IBAN: NEW_IBAN });
  await confirm(manager);
  await expect(manager.main).toContainText("C’est votre demande");
  await expect(manager.main.getByRole("button", { name: "Confirmer le changement" })).toBeHidden();
  await expect(manager.main.getByRole("region", { name: "Compte actuel" })).toContainText("7890 189");

  const clerk = await browserOf(newcomer);
  await clerk.page.goto("/espace-vendeur/banque");
  await expect(clerk.heading).toHaveText("Cette page n’est pas ouverte à votre rôle");
  await expect(clerk.main.getByRole("navigation").getByRole("link")).toHaveText([
    "Tableau de bord",
    "Lots",
    "Import",
    "Photos",
    "Journées de vente",
    "Questions",
    "Autorisations",
    "Visites",
    "Extranet",
  ]);
  await openSection(clerk, "Tableau de bord");
  await expect(clerk.main).toContainText("Premiers pas");
  await expect(clerk.main).not.toContainText(/IBAN|FR76|Changement de compte/);

  await finance.page.goto("/espace-vendeur");
  await finance.main.getByRole("link", { name: "Voir la demande" }).click();
  await expect(finance.main).toContainText("appelez l’auteur");
  await expectAccessible(finance.page);
  await finance.press("Confirmer le changement");
  await confirm(finance);
  await expect(finance.main.getByRole("region", { name: "Compte actuel" })).toContainText(NEW_IBAN);
});
