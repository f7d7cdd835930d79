import { expect, test, vi } from "vitest";
import { pass, stopTheClock } from "#test/fakes/fake-time";
import { openPath } from "./open-path";

stopTheClock();

const ORIGIN = "https://encan.example";
const PATH = "/vente-occasion/1/fourgon#encherir";

function windowAt(path: string, { answers = true } = {}) {
  const window = {
    url: ORIGIN + path,
    focus: async () => window,
    navigate: vi.fn(),
    postMessage: vi.fn((_message: unknown, [port]: MessagePort[]) => answers && port?.postMessage(null)),
  };
  return window;
}

async function click(target: string, windows: object[]) {
  const clients = { matchAll: async () => windows, openWindow: vi.fn() };
  await openPath({ clients, location: { origin: ORIGIN } } as never, target);
  return clients.openWindow.mock.calls.flat();
}

test("with no window a new one opens, and never on another site", async () => {
  expect(await click(PATH, [])).toEqual([PATH]);
  expect(await click("//elsewhere.example/", [])).toEqual(["/"]);
});

test("the window that is on the lot is asked, before the one last used", async () => {
  const [last, onLot] = [windowAt("/"), windowAt("/vente-occasion/1/fourgon")];
  expect(await click(PATH, [last, onLot])).toEqual([]);
  expect(onLot.postMessage.mock.calls[0]?.[0]).toEqual({ type: "open", path: PATH });
  expect(onLot.navigate).not.toHaveBeenCalled();
  expect(last.postMessage).not.toHaveBeenCalled();
});

test("a window that does not answer is loaded anew", async () => {
  const silent = windowAt("/", { answers: false });
  await Promise.all([click(PATH, [silent]), pass(2000)]);
  expect(silent.navigate).toHaveBeenCalledWith(PATH);
});
