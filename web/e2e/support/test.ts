import { type BrowserContext, type BrowserContextOptions, test as base, expect } from "@playwright/test";
import { Mailbox } from "./mailbox.ts";
import { type Account, Market } from "./market.ts";
import { Relay } from "./relay.ts";
import { type Server, startServer } from "./server.ts";
import { StaticApp } from "./static-app.ts";
import { Tab } from "./tab.ts";

interface BrowserOptions extends BrowserContextOptions {
  /** Console errors that the test brings about on purpose. Any other fails it. */
  expectedErrors?: RegExp;
  /** The browser has not answered the cookie banner. Others have refused. */
  firstVisit?: boolean;
}

interface TestFixtures {
  market: Market;
  relay: Relay;
  /** Opens a browser of its own, logged in unless the account is null. */
  browserOf(account: Account | null, options?: BrowserOptions): Promise<Tab>;
}

interface WorkerFixtures {
  serverSettings: Record<string, string>;
  /** Whether the server is given the static app's address, as that of its back office and CDN too. */
  withStaticApp: boolean;
  mailbox: Mailbox;
  staticApp: StaticApp;
  server: Server;
}

async function running<Listener extends { start(): Promise<void>; stop(): unknown }>(
  listener: Listener,
  use: (listener: Listener) => Promise<void>,
): Promise<void> {
  await listener.start();
  await use(listener);
  await listener.stop();
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  serverSettings: [{}, { scope: "worker", option: true }],

  withStaticApp: [false, { scope: "worker", option: true }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  mailbox: [({}, use) => running(new Mailbox(), use), { scope: "worker" }],

  // biome-ignore lint/correctness/noEmptyPattern: as above
  staticApp: [({}, use) => running(new StaticApp(), use), { scope: "worker" }],

  server: [
    async ({ serverSettings, mailbox, withStaticApp, staticApp }, use) => {
      const server = await startServer({
        ENCAN_MAIL__SMTP_URL: mailbox.url,
        ...(withStaticApp && {
          ENCAN_SITE__STATIC_APP_URL: staticApp.url,
          ENCAN_SITE__BACK_OFFICE_URL: `${staticApp.url}/gestion`,
          ENCAN_SITE__CDN_URL: `${staticApp.url}/cdn`,
        }),
        ...serverSettings,
      });
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  market: ({ server, mailbox }, use) => use(new Market(server, mailbox)),

  relay: ({ server }, use) => running(new Relay(Number(new URL(server.url).port)), use),

  // Naming the relay makes it outlive the browsers, which would report its going as an error.
  async browserOf({ browser, server, relay: _relay }, use) {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];

    await use(async (account, { expectedErrors, firstVisit, baseURL = server.url, ...options } = {}) => {
      const localStorage = account ? [{ name: "token-vnext", value: JSON.stringify(account) }] : [];
      const refusal = JSON.stringify({ analytics: false, date: new Date() });
      if (!firstVisit) localStorage.push({ name: "cookie-consent", value: refusal });
      const storageState = { cookies: [], origins: [{ origin: baseURL, localStorage }] };
      const context = await browser.newContext({ baseURL, storageState, ...options });
      contexts.push(context);
      context.on("weberror", (failure) => errors.push(String(failure.error())));
      context.on("console", (message) => {
        if (message.type() !== "error" || expectedErrors?.test(message.text())) return;
        errors.push(`${message.text()} (${message.location().url})`);
      });
      return new Tab(await context.newPage());
    });

    // A route's handler that is still at work would fail its test when the context closes.
    const pages = contexts.flatMap((context) => context.pages());
    await Promise.all(pages.map((page) => page.unrouteAll({ behavior: "ignoreErrors" })));
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors, "errors in the console").toEqual([]);
  },
});
