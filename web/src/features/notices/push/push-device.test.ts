import { expect, test, vi } from "vitest";
import { memorySlot } from "#test/fakes/memory-slot";
import { ApiError } from "@/lib/api/envelope";
import type { NewPushSubscription } from "./models";
import { type BrowserSubscription, PushDevice } from "./push-device";

const KEYS = { p256dh: "public", auth: "secret" };
const ON = { type: "on", topics: ["outbid"] };

function setUp() {
  const world = {
    permission: "granted" as NotificationPermission,
    publicKey: "key-1",
    held: null as BrowserSubscription | null,
    saved: null as NewPushSubscription | null,
  };
  let made = 0;
  const choice = memorySlot();
  const browser = {
    permission: () => world.permission,
    subscription: async () => world.held,
    subscribe: vi.fn(async (publicKey: string): Promise<BrowserSubscription | null> => {
      world.held = { endpoint: `endpoint-${++made}`, keys: KEYS, publicKey };
      return world.held;
    }),
    async unsubscribe() {
      world.held = null;
    },
  };
  const server = {
    read: vi.fn(async () => ({ publicKey: world.publicKey, subscription: world.saved })),
    save: vi.fn(async (saved: NewPushSubscription) => Object.assign(world, { saved })),
    remove: vi.fn(async () => Object.assign(world, { saved: null })),
  };
  const deviceOf = (userId: number | null) =>
    new PushDevice({ userId, choice, browser, server, exclusively: (task) => task() });
  return { world, choice, browser, server, deviceOf, device: deviceOf(1) };
}

async function turnedOn() {
  const parts = setUp();
  expect(await parts.device.choose(["outbid"])).toEqual(ON);
  return parts;
}

test("a browser that never asked is off, and makes no call", async () => {
  const { device, server } = setUp();
  expect(await device.check()).toEqual({ type: "off" });
  expect(server.read).not.toHaveBeenCalled();
});

test("a check sends nothing while both sides agree, and other topics keep the subscription", async () => {
  const { device, server, world } = await turnedOn();
  expect(await device.check()).toEqual(ON);
  expect(server.save).toHaveBeenCalledOnce();
  await device.choose(["won"]);
  expect(world.saved).toEqual({ endpoint: "endpoint-1", keys: KEYS, topics: ["won"] });
});

test.each([
  ["the browser lost its subscription", { held: null }],
  ["the browser got another", { held: { endpoint: "endpoint-2", keys: KEYS, publicKey: "key-1" } }],
  ["the server dropped it as dead", { saved: null }],
  ["the server has a new key", { publicKey: "key-2" }],
])("a check mends it when %s", async (_name, change) => {
  const { device, world } = await turnedOn();
  Object.assign(world, change);
  expect(await device.check()).toEqual(ON);
  expect(world.held).toMatchObject({ endpoint: "endpoint-2", publicKey: world.publicKey });
  expect(world.saved).toMatchObject({ endpoint: "endpoint-2", topics: ["outbid"] });
});

test.each([null, 2])("user %s inherits nothing of another's", async (userId) => {
  const { deviceOf, device, world, server } = await turnedOn();
  expect(await deviceOf(userId).check()).toEqual({ type: "off" });
  expect(world.held).toBeNull();
  expect(await device.check()).toEqual({ type: "off" });
  expect(server.save).toHaveBeenCalledOnce();
});

test.each([
  ["denied", "blocked"],
  ["default", "off"],
] as const)("a permission that is now %s ends it on both sides", async (permission, type) => {
  const { device, world } = await turnedOn();
  world.permission = permission;
  expect(await device.check()).toEqual({ type });
  expect(await device.choose(["outbid"])).toEqual({ type });
  expect(world).toMatchObject({ held: null, saved: null });
});

test("no topic turns it off, even when the server cannot be told", async () => {
  const { device, world, server } = await turnedOn();
  server.remove.mockRejectedValue(new TypeError("offline"));
  expect(await device.choose([])).toEqual({ type: "off" });
  expect(world.held).toBeNull();
});

test("it is not on when the browser cannot subscribe, and a failed repair is tried again", async () => {
  const { device, browser, world } = await turnedOn();
  world.held = null;
  browser.subscribe.mockResolvedValueOnce(null);
  expect(await device.check()).toEqual({ type: "failed" });
  expect(await device.check()).toEqual(ON);
});

test("a subscription that the server refuses, or may not have saved, is not kept", async () => {
  const { device, server, world, choice } = setUp();
  server.save.mockRejectedValueOnce(new ApiError(400, { field: "endpoint" }));
  expect(await device.choose(["outbid"])).toEqual({ type: "unknownService" });
  expect(world.held).toBeNull();

  server.save.mockRejectedValueOnce(new TypeError("offline"));
  await expect(device.choose(["outbid"])).rejects.toThrow("offline");
  expect([world.held, choice.read()]).toEqual([null, null]);
});
