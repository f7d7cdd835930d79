import { session } from "@/lib/session/browser-session";
import { deletePushSubscription, fetchPushSettings, savePushSubscription } from "../api/push-subscription";
import { pushBrowser } from "./push-browser";
import { pushChoice } from "./push-choice";
import { PushDevice } from "./push-device";

/** This browser as one login's device. It does nothing more once any tab has changed the login. */
export function deviceOfLogin(loginId: number | null, userId: number | null): PushDevice {
  async function asLogin<Value>(task: () => Promise<Value>): Promise<Value> {
    session.reload();
    if (session.loginId.get() !== loginId) throw new Error("The login has changed");
    return task();
  }

  return new PushDevice({
    userId,
    choice: pushChoice,
    browser: pushBrowser,
    server: {
      read: () => asLogin(fetchPushSettings),
      save: (subscription) => asLogin(() => savePushSubscription(subscription)),
      remove: () => asLogin(deletePushSubscription),
    },
    exclusively: async (task) => await navigator.locks.request("push", () => asLogin(task)),
  });
}
