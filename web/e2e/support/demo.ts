import { type Server, startServer } from "./server.ts";
import { test } from "./test.ts";

/** Adds the demo store, whose homes are full, for the tests that only read it. */
export const demoTest = test.extend<object, { demo: Server }>({
  demo: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const demo = await startServer({}, { demo: true });
      await use(demo);
      await demo.stop();
    },
    { scope: "worker", timeout: 90_000 },
  ],
});
