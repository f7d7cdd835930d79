import { isRecord } from "../is-record";
import type { Slot } from "../json-storage";
import { parseTokens } from "./tokens";

/**
 * Keeps each family of tokens under its own key and in its own shape, and one login at most.
 * Either is read, so that changing the family of new logins ends nobody's session.
 */
export function tokenSlot(vnext: Slot, oauth: Slot): Slot {
  return {
    read: () => vnext.read() ?? fromOauth(oauth.read()),
    write(value) {
      const tokens = parseTokens(value);
      if (tokens?.cookieLogin === undefined) {
        vnext.write(tokens);
        oauth.write(null);
        return;
      }
      const { accessToken, cookieLogin, obtainedAtMs } = tokens;
      oauth.write({
        accessToken: accessToken.token,
        expirationDate: accessToken.expires,
        cookieLogin,
        obtainedAtMs,
      });
      vnext.write(null);
    },
  };
}

function fromOauth(stored: unknown): unknown {
  if (!isRecord(stored)) return null;
  const { accessToken, expirationDate, cookieLogin = String(expirationDate), obtainedAtMs } = stored;
  return { accessToken: { token: accessToken, expires: expirationDate }, cookieLogin, obtainedAtMs };
}
