import { MutationObserver, QueryObserver } from "@tanstack/react-query";
import { expect, test } from "vitest";
import { Observable } from "../observable";
import { createQueryClient, refreshedEvery } from "./query-client";
import { keepPreviousOf, publicKeys, queryKeysOf } from "./query-keys";

test("a cached value is refreshed every 10 s, or at any other positive duration", () => {
  expect(refreshedEvery()).toEqual({ refetchInterval: 10_000 });
  for (const durationMs of [0, -1, Number.NaN]) expect(() => refreshedEvery(durationMs)).toThrow("positive");
});

test.each([2, null])("when login 1 gives way to %s, only public answers stay", async (next) => {
  const loginId = new Observable<number | null>(1);
  const client = createQueryClient(loginId);
  const keys = queryKeysOf(1);
  client.setQueryData(publicKeys.categories("fr-FR"), "public");
  client.setQueryData(keys.console("adminClients"), "private");
  client.setQueryData(keys.client(), "private, and on screen");
  const stop = new QueryObserver(client, { queryKey: keys.client(), enabled: false }).subscribe(() => {});
  await new MutationObserver(client, { mutationFn: async (iban: string) => iban }).mutate("FR76");

  loginId.set(next);
  expect(client.getQueriesData({}).map(([, data]) => data)).toEqual(["public"]);
  expect(client.getMutationCache().getAll()).toEqual([]);

  client.setQueryData(keys.client(), "a reply that came late");
  expect(client.getQueryData(queryKeysOf(next).client())).toBeUndefined();
  stop();
});

test("a list keeps its previous page on screen, unless that was another login's", () => {
  const previous = { queryKey: queryKeysOf(1).search("vans") };
  expect([1, 2, null].map((login) => keepPreviousOf(queryKeysOf(login))("lots", previous))).toEqual([
    "lots",
    undefined,
    undefined,
  ]);
});
