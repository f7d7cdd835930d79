import { readFileSync } from "node:fs";
import openapiTypescript, { astToString, COMMENT_HEADER } from "openapi-typescript";
import { expect, test } from "vitest";

test("the API types match docs/openapi.json", { timeout: 60_000 }, async () => {
  const types = await openapiTypescript(new URL("../../docs/openapi.json", import.meta.url));
  const committed = readFileSync(new URL("../src/lib/api/schema.d.ts", import.meta.url), "utf8");
  expect(committed, "stale: run `npm run api-types`").toBe(COMMENT_HEADER + astToString(types));
});
