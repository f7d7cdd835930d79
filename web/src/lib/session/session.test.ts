import { describe, expect, test, vi } from "vitest";
import { BrowserProfile, TOKEN_LIFE_MS } from "#test/fakes/browser-profile";
import { pass, sleepFor, stopTheClock } from "#test/fakes/fake-time";
import { sleep, systemClock } from "../clock";
import { authorizedFetch } from "./authorized-fetch";

stopTheClock();

function loggedIn(lifeMs?: number) {
  const profile = new BrowserProfile();
  const session = profile.openTab();
  profile.logIn(session, lifeMs);
  return { profile, session };
}

describe("renewal", () => {
  test("comes five minutes before expiry", async () => {
    const { session } = loggedIn();
    await pass(TOKEN_LIFE_MS - 5 * 60_000 - 1);
    expect(session.currentToken.get()).toBe("access-1");
    await pass(1);
    expect(session.currentToken.get()).toBe("access-2");
  });

  test("comes half-way for a short-lived token", async () => {
    const { profile } = loggedIn(60_000);
    await pass(29_999);
    expect(profile.renew).not.toHaveBeenCalled();
    await pass(1);
    expect(profile.renew).toHaveBeenCalledOnce();
  });

  test("is shared by five tabs that cross expiry together", async () => {
    const { profile, session } = loggedIn();
    const tabs = [session, ...Array.from({ length: 4 }, () => profile.openTab())];
    sleepFor(TOKEN_LIFE_MS);

    expect(await Promise.all(tabs.map((tab) => tab.accessToken()))).toEqual(Array(5).fill("access-2"));
    expect(profile.renew).toHaveBeenCalledOnce();
  });

  test("does not hold up a call while the token is still good", async () => {
    const { profile, session } = loggedIn();
    profile.renew.mockReturnValue(new Promise(() => undefined));
    sleepFor(TOKEN_LIFE_MS - 1000);
    expect(await session.accessToken()).toBe("access-1");
  });

  test("is tried again after a network failure, which logs nobody out", async () => {
    const { profile, session } = loggedIn();
    profile.renew.mockRejectedValueOnce(new TypeError("Failed to fetch"));
    sleepFor(TOKEN_LIFE_MS);
    expect(await session.accessToken()).toBe("access-1");
    await pass(10_000);
    expect(session.currentToken.get()).toBe("access-2");
  });

  test("ends the session when the server refuses it", async () => {
    const { profile, session } = loggedIn();
    const ended = vi.fn();
    session.ended.subscribe(ended);
    profile.renew.mockResolvedValue(null);
    sleepFor(TOKEN_LIFE_MS);

    expect(await session.accessToken()).toBeNull();
    expect(ended).toHaveBeenCalledOnce();
  });

  test("does not undo a logout made in another tab meanwhile", async () => {
    const { profile, session } = loggedIn();
    profile.renew.mockImplementation(() => sleep(systemClock, 500).then(() => profile.issue()));
    sleepFor(TOKEN_LIFE_MS);
    const token = session.accessToken();
    await pass(100);
    profile.openTab().logOut();
    await pass(400);
    expect(await token).toBeNull();
  });
});

describe("a call answered 401", () => {
  function refusingServer(onRequest = () => {}) {
    const bearers: (string | null)[] = [];
    const send = async (request: Request) => {
      bearers.push(request.headers.get("Authorization"));
      onRequest();
      return new Response(null, { status: 401 });
    };
    return { bearers, send };
  }

  test("is repeated once, with a renewed token", async () => {
    const { bearers, send } = refusingServer();
    await authorizedFetch(loggedIn().session, send)(new Request("http://localhost/api/notices"));
    expect(bearers).toEqual(["Bearer access-1", "Bearer access-2"]);
  });

  test("is not repeated in the name of someone who logged in meanwhile", async () => {
    const { profile, session } = loggedIn();
    const { bearers, send } = refusingServer(() => profile.logIn(profile.openTab()));
    await authorizedFetch(session, send)(new Request("http://localhost/api/notices"));
    expect(bearers).toEqual(["Bearer access-1"]);
  });
});
