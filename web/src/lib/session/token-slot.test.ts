import { expect, test, vi } from "vitest";
import { pass, stopTheClock } from "#test/fakes/fake-time";
import { memorySlot } from "#test/fakes/memory-slot";
import { systemClock } from "../clock";
import { Session } from "./session";
import { tokenSlot } from "./token-slot";

stopTheClock();

const token = (name: string) => ({ token: name, expires: new Date(Date.now() + 30 * 60_000).toISOString() });

function setUp(storedOauth: unknown = null) {
  const [vnext, oauth] = [memorySlot(), memorySlot()];
  oauth.write(storedOauth);
  const renew = vi.fn(async () => token("renewed"));
  const slot = tokenSlot(vnext, oauth);
  return {
    vnext,
    oauth,
    renew,
    session: new Session({ clock: systemClock, slot, renew, exclusively: (task) => task() }),
  };
}

test("a login of one family replaces that of the other, and a logout clears both", () => {
  const { session, vnext, oauth } = setUp();
  session.logIn({ accessToken: token("new"), refreshToken: token("refresh") });
  session.logIn({ accessToken: token("old"), refreshToken: null, cookieLogin: "1" });
  expect(vnext.read()).toBeNull();
  expect(oauth.read()).toMatchObject({ accessToken: "old", expirationDate: token("").expires });

  vnext.write({ accessToken: token("left over") });
  session.logOut();
  expect([vnext.read(), oauth.read()]).toEqual([null, null]);
});

test("the cookie renews five minutes early, within the same login", async () => {
  const { session, renew } = setUp({ accessToken: "old", expirationDate: token("").expires });
  const login = session.loginId.get();
  await pass(25 * 60_000 - 1);
  expect(renew).not.toHaveBeenCalled();
  await pass(1);
  expect(renew).toHaveBeenCalledExactlyOnceWith(undefined);
  expect([session.currentToken.get(), session.loginId.get()]).toEqual(["renewed", login]);
});

test("a token with no expiry date is renewed before use", async () => {
  expect(await setUp({ accessToken: "old" }).session.accessToken()).toBe("renewed");
});
