import { execFileSync } from "node:child_process";
import { expect, type Locator, type Page } from "@playwright/test";
import { freePorts } from "../cluster/programs.ts";
import { type Server, startServer } from "./server.ts";

/** A passkey belongs to a host name, so the server must know its address before it starts. */
export async function startAtLocalhost(
  ...[settings, store]: Parameters<typeof startServer>
): Promise<Server> {
  const port = await freePorts()();
  const url = `http://localhost:${port}`;
  const address = { ENCAN_SERVER__LISTEN: `127.0.0.1:${port}`, ENCAN_SERVER__PUBLIC_URL: url };
  return { ...(await startServer({ ...settings, ...address }, store)), url };
}

/** A code serves once. The server also takes that of the next 30 s, which saves a test the wait. */
export const appCode = (secret: string, { next = false } = {}): string =>
  execFileSync("oathtool", ["--totp", "--base32", "--now", `+${next ? 30 : 0} seconds`, secret], {
    encoding: "utf8",
  }).trim();

/** Gives the page a device that keeps passkeys and always recognises its holder. */
export async function plugInAuthenticator(page: Page): Promise<void> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("WebAuthn.enable");
  await devTools.send("WebAuthn.addVirtualAuthenticator", {
    options: {
      protocol: "ctap2",
      transport: "internal",
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
}

/** Goes past the recovery codes that come with a first factor, and gives them. */
export async function keepRecoveryCodes(place: Locator): Promise<string[]> {
  const items = place.getByRole("list", { name: "Codes de secours" }).getByRole("listitem");
  await expect(items).toHaveCount(10);
  const codes = await items.allInnerTexts();
  await place.getByLabel("J’ai mis ces codes en lieu sûr").check();
  await place.getByRole("button", { name: "Continuer" }).click();
  return codes;
}

/** Adds a first factor in the page or the dialog that offers the choice. */
export async function enrolApp(place: Locator): Promise<{ secret: string; recoveryCodes: string[] }> {
  await place.getByRole("button", { name: "Utiliser une application" }).click();
  const secret = await place.getByTestId("app-secret").innerText();
  await place.getByLabel("Code à 6 chiffres affiché").fill(appCode(secret));
  await place.getByRole("button", { name: "Activer" }).click();
  return { secret, recoveryCodes: await keepRecoveryCodes(place) };
}
