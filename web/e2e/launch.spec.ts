import { expect } from "@playwright/test";
import { adminPaths, sellerPaths } from "../src/lib/console-paths.ts";
import { expectAccessible } from "./support/accessibility.ts";
import { fill, submitLogin } from "./support/account-steps.ts";
import { BUSINESS_FIELDS, enterMarketplaceIdentity } from "./support/identities.ts";
import type { Mailbox } from "./support/mailbox.ts";
import { newEmail, PASSWORD } from "./support/market.ts";
import {
  enrolApp,
  keepRecoveryCodes,
  plugInAuthenticator,
  startAtLocalhost,
} from "./support/second-factor.ts";
import { confirm, openSection } from "./support/seller.ts";
import type { Tab } from "./support/tab.ts";
import { test as base } from "./support/test.ts";

const test = base.extend({
  server: [
    async ({ mailbox }, use) => {
      const mail = { ENCAN_MAIL__SMTP_URL: mailbox.url, ENCAN_MAIL__FROM: "encheres@example.org" };
      const server = await startAtLocalhost(mail, { empty: true });
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
});

const NAME = "Enchères du département fictif";
const [IBAN, NEW_IBAN] = ["FR7630006000011234567890189", "FR7600000000000000000000194"];

async function save(admin: Tab): Promise<void> {
  await admin.press("Enregistrer");
  await expect(admin.main).toContainText("Modifications enregistrées.");
}

async function writeLegalTexts(admin: Tab): Promise<void> {
  const { page, main } = admin;
  await page.goto(adminPaths.launch);
  await main.getByRole("link", { name: "Renseigner les mentions légales" }).click();
  await fill(admin, {
    Éditeur: "Département fictif",
    "Siège social": "1 rue Fictive, 75000 Fictiville",
    "Adresse e-mail": newEmail(),
    SIRET: "123 456 782 00010",
    Hébergeur: "Hébergeur fictif",
  });
  await save(admin);

  await page.goto(`${adminPaths.content}?section=pages`);
  const [offers, bodies] = [
    main.getByRole("button", { name: /^Ajouter ./ }),
    main.locator("textarea:visible"),
  ];
  for (let index = 0; index < 5; index++) {
    await offers.first().click();
    const text = await bodies.nth(index).inputValue();
    await bodies.nth(index).fill(text.replaceAll(/\[\[.*?]]/gs, "Texte fictif"));
  }
  await save(admin);
}

async function createSeller(admin: Tab, staff: Record<string, string>): Promise<void> {
  const { main } = admin;
  await openSection(admin, "Vue d’ensemble");
  await main.locator("[aria-current=step]").getByRole("link", { name: "Créer un vendeur" }).click();
  await main.getByLabel("Type", { exact: true }).selectOption("authority");
  await fill(admin, {
    "Nom de l’organisation": "Commune fictive",
    ...BUSINESS_FIELDS,
    IBAN,
  });
  await admin.press("Créer le vendeur");
  for (const [role, email] of Object.entries(staff)) {
    await fill(admin, { "Adresse e-mail à inviter": email });
    await main.getByLabel("Rôle", { exact: true }).selectOption(role);
    await admin.press("Inviter");
    await expect(main).toContainText(`Invitation créée pour ${email}`);
  }
}

async function join(tab: Tab, mailbox: Mailbox, email: string, role: string): Promise<void> {
  await tab.page.goto(await mailbox.link(email, "/invitation/"));
  await expect(tab.main).toContainText(role);
  await fill(tab, { Prénom: "Agent", Nom: "Fictif", "Mot de passe": PASSWORD });
  await tab.press("Accepter l’invitation");
}

test("an operator takes an empty store to its opening", async ({ server, mailbox, browserOf }) => {
  const [adminEmail, staff] = [newEmail(), { manager: newEmail(), listing: newEmail() }];
  await server.createAdministrator(adminEmail, PASSWORD);
  const admin = await browserOf(null);
  await plugInAuthenticator(admin.page);
  await admin.page.goto("/connexion");
  await submitLogin(admin, adminEmail);
  await admin.press("Créer une clé d’accès");
  await keepRecoveryCodes(admin.main);

  await admin.page.goto(adminPaths.brand);
  await fill(admin, { "Nom du site": NAME, "Couleur principale": "#0b6b3c" });
  await save(admin);
  await writeLegalTexts(admin);
  await admin.page.goto(adminPaths.launch);
  await enterMarketplaceIdentity(admin);
  await createSeller(admin, staff);

  const clerk = await browserOf(null);
  await join(clerk, mailbox, staff.listing, "Mise en vente");
  await expect(clerk.main).toContainText("Premiers pas");
  await expect(clerk.main).not.toContainText(/IBAN|FR76|Compte bancaire/);
  await clerk.page.goto(sellerPaths.bank);
  await expect(clerk.heading).toHaveText("Cette page n’est pas ouverte à votre rôle");

  const manager = await browserOf(null);
  await join(manager, mailbox, staff.manager, "Responsable");
  await enrolApp(manager.main);
  await openSection(manager, "Compte bancaire");
  await manager.press("Changer de compte");
  await fill(manager, { IBAN: NEW_IBAN });
  await confirm(manager);
  await expect(manager.main).toContainText("C’est votre demande");
  await expect(manager.main.getByRole("region", { name: "Compte actuel" })).toContainText("7890 189");
  await mailbox.link(adminEmail, adminPaths.sellers);

  await admin.page.goto(adminPaths.launch);
  await expect(admin.main).toContainText("Étapes restantes : 1 sur");
  await admin.press("Envoyer un e-mail d’essai");
  await expect(admin.main).toContainText("Le site est prêt à ouvrir au public");
  await expectAccessible(admin.page);
  expect(mailbox.subjects(adminEmail).at(-1)).toContain(NAME);
});
