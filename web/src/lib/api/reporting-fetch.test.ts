// @vitest-environment jsdom
import { afterEach, expect, test, vi } from "vitest";
import { log } from "../log/browser-log";
import { reportingFetch } from "./reporting-fetch";

vi.mock("../log/browser-log");

afterEach(() => {
  vi.unstubAllGlobals();
  vi.clearAllMocks();
});

test.each([
  ["/api/sales/1?secret", false, 404, [["Warn", "GET /api/sales/1 answered 404"]]],
  ["/api/v2/product/1", false, 401, []],
  [
    "/api/v2/product/1",
    false,
    500,
    [["Error", "Error on ApiVnext call: GET /api/v2/product/1 answered 500"]],
  ],
  [
    "/api/v2/product/1",
    true,
    403,
    [["Warn", "Error on ApiVnext call retry: GET /api/v2/product/1 answered 403"]],
  ],
  [
    "/api/v2/renew",
    false,
    503,
    [["Error", "Error on ApiVnext call for renew: GET /api/v2/renew answered 503"]],
  ],
])("the log of %s, as a retry: %s, answered %i", async (path, isRetry, status, lines) => {
  vi.stubGlobal("fetch", async () => new Response(null, { status }));
  await reportingFetch(new Request(`http://localhost${path}`), { isRetry });
  expect(vi.mocked(log).mock.calls).toEqual(lines);
});
