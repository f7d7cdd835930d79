import { QueryClient, QueryObserver } from "@tanstack/react-query";
import { expect, test, vi } from "vitest";
import { pass, stopTheClock } from "#test/fakes/fake-time";
import { systemClock } from "../clock";
import { Refresher } from "./refresher";

stopTheClock();

test("a burst of events costs one fetch at once and one a second later", async () => {
  const client = new QueryClient();
  const queryFn = vi.fn(async () => "lots");
  new QueryObserver(client, { queryKey: ["list", 1], queryFn, initialData: "", staleTime: 60_000 }).subscribe(
    () => {},
  );
  const refresher = new Refresher(client, systemClock);

  for (let event = 0; event < 50; event++) refresher.outdate(["list"]);
  await pass(900);
  expect(queryFn).toHaveBeenCalledTimes(1);
  await pass(10_000);
  expect(queryFn).toHaveBeenCalledTimes(2);
});
