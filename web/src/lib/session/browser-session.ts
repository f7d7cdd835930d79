import { systemClock } from "../clock";
import { storageSlot } from "../json-storage";
import { renewToken } from "./renew-token";
import { Session } from "./session";
import { tokenSlot } from "./token-slot";

const VNEXT_KEY = "token-vnext";
const OAUTH_KEY = "oauth-token";

const stored = (key: string) => storageSlot(() => localStorage, key);

export const session = new Session({
  clock: systemClock,
  slot: tokenSlot(stored(VNEXT_KEY), stored(OAUTH_KEY)),
  // Plain HTTP has no Web Locks. Tabs may then each renew, which is harmless as the refresh token stays valid.
  exclusively: async (task) => (navigator.locks ? await navigator.locks.request(VNEXT_KEY, task) : task()),
  renew: renewToken,
});

window.addEventListener("storage", ({ key }) => {
  if (key === VNEXT_KEY || key === OAUTH_KEY || key === null) session.reload();
});
