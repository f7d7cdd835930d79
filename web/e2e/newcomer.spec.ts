import { registerAndWin, resetPasswordAndLogOut, uploadDocument } from "./support/newcomer-story.ts";
import { test } from "./support/test.ts";

test.describe.configure({ timeout: 180_000 });

test("a newcomer goes from registration to a won lot, and out", async ({ market, mailbox, browserOf }) => {
  const tab = await browserOf(null, { firstVisit: true, expectedErrors: /status of 40[01]/ });
  const setting = { tab, market, mailbox, liveness: "En direct" };
  const email = await registerAndWin(setting);
  await uploadDocument(tab);
  await resetPasswordAndLogOut(setting, email);
});

test("he wins too with sockets blocked", async ({ market, mailbox, browserOf, relay }) => {
  relay.setSockets("blocked");
  const tab = await browserOf(null, { baseURL: relay.url, expectedErrors: /^WebSocket/ });
  await registerAndWin({ tab, market, mailbox, liveness: "Actualisé toutes les 3 s" });
});
