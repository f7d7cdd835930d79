import { anonymousApi } from "@/lib/api/anonymous-client";
import { Observable } from "@/lib/observable";
import { session } from "@/lib/session/browser-session";

type LogOutReason = "loggedOut" | "deleted" | "passwordReset";

/** Why the user left, if he chose to in this tab. It holds until the next login. */
export const chosenLogOut = new Observable<{ reason: LogOutReason } | null>(null);

session.loginId.subscribe((loginId) => loginId !== null && chosenLogOut.set(null));

/** Logs this browser out first, so that it happens even when the server cannot be told. */
export async function logOut(reason?: LogOutReason): Promise<void> {
  // Even an expired token names its session, so there is no renewal to wait for.
  const token = session.currentToken.get();
  session.logOut();
  if (reason) chosenLogOut.set({ reason });
  if (!token) return;
  const headers = { Authorization: `Bearer ${token}` };
  await anonymousApi.GET("/api/oauth/logout", { headers, keepalive: true }).catch(() => undefined);
}
