import { afterEach, expect, test, vi } from "vitest";
import { showPush } from "./show-push";

const OUTBID = { kind: "outbid", title: "Dépassé", tag: "lot-1", sentAt: "2027-01-04T12:00:00Z" };
const WON = { kind: "won", title: "Remporté", tag: "lot-1", sentAt: "2027-01-04T12:02:00Z" };

afterEach(() => vi.unstubAllGlobals());

async function push(text: string, { shown = [] as object[], canRenotify = true } = {}) {
  vi.stubGlobal("Notification", { prototype: canRenotify ? { renotify: false } : {} });
  const [showNotification, close] = [vi.fn(), vi.fn()];
  const getNotifications = async () => shown.map((data) => ({ data, close }));
  const worker = {
    registration: { showNotification, getNotifications },
    location: { hostname: "encan.example" },
  };
  await showPush(worker as never, { json: () => JSON.parse(text) } as never);
  expect(showNotification).toHaveBeenCalledOnce();
  const [title, options] = showNotification.mock.calls[0] ?? [];
  return { title, ...options, closed: close.mock.calls.length };
}

test.each([
  [true, 0],
  [false, 1],
])("a lot's new notice alerts again, in a browser with `renotify`: %s", async (canRenotify, closed) => {
  const shown = await push(JSON.stringify(WON), { shown: [OUTBID], canRenotify });
  expect(shown).toMatchObject({ title: WON.title, tag: "lot-1", renotify: true, closed });
});

test("a late notice leaves the newer one on show", async () => {
  expect(await push(JSON.stringify(OUTBID), { shown: [WON] })).toMatchObject({
    title: WON.title,
    renotify: false,
  });
});

test("a notice without a tag does not ask to alert again, which Chrome would refuse", async () => {
  expect(await push('{"title":"Essai"}')).toMatchObject({ title: "Essai", renotify: false });
});

test.each(["", "[]", '{"title":3}'])("the unreadable push %j still shows a notification", async (text) => {
  expect((await push(text)).title).toBe("encan.example");
});
