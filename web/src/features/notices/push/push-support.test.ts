import { expect, test } from "vitest";
import { type BrowserTraits, pushObstacle } from "./push-support";

const BARE = { isSecure: true, hasPush: false, isInstalled: false, userAgent: "Android", touchPoints: 5 };

test.each<[string, Partial<BrowserTraits>, string | null]>([
  ["Chrome on Android", { hasPush: true }, null],
  ["a view inside an app", {}, "unsupported"],
  ["an iPhone over plain HTTP", { userAgent: "iPhone", isSecure: false }, "insecure"],
  ["Safari on an iPhone", { userAgent: "iPhone" }, "homeScreen"],
  ["Safari on an iPad", { userAgent: "Macintosh" }, "homeScreen"],
  ["an old Safari on a Mac", { userAgent: "Macintosh", touchPoints: 0 }, "unsupported"],
  ["an iPhone's Home Screen", { userAgent: "iPhone", isInstalled: true, hasPush: true }, null],
  ["an old iPhone's Home Screen", { userAgent: "iPhone", isInstalled: true }, "unsupported"],
])("%s", (_name, traits, obstacle) => {
  expect(pushObstacle({ ...BARE, ...traits })).toBe(obstacle);
});
