// @vitest-environment jsdom
import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { act, renderHook, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import { useLoadedList } from "./use-loaded-list";

test("a long list stops at its limit, and goes on to its end when it is asked to", async () => {
  const all = Array.from({ length: 2300 }, (_, index) => index);
  const load = async ({ skip, take }) => ({ total: all.length, value: all.slice(skip, skip + take) });
  const client = new QueryClient();
  const { result } = renderHook(() => useLoadedList(["numbers"], load), {
    wrapper: ({ children }) => <QueryClientProvider client={client}>{children}</QueryClientProvider>,
  });

  await waitFor(() => expect(result.current.loadMore).toBeDefined(), { timeout: 10_000 });
  expect(result.current.rows).toHaveLength(2000);

  act(result.current.loadMore);
  await waitFor(() => expect(result.current.rows).toEqual(all), { timeout: 10_000 });
  expect(result.current).toMatchObject({ loadMore: undefined, isLoadingMore: false });
});
