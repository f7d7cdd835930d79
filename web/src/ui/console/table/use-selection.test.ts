// @vitest-environment jsdom
import { act, renderHook } from "@testing-library/react";
import { expect, test } from "vitest";
import { useSelection } from "./use-selection";

const start: { scope: string; page: number[]; matching?: number[] } = { scope: "", page: [1, 2, 3, 4] };
const render = (initialProps: typeof start) =>
  renderHook((props) => useSelection({ ...props, total: 900, rowKey: (row) => row }), { initialProps });

test("shift selects a range, which outlives the page but not the filter", () => {
  const { result, rerender } = render(start);
  act(() => result.current.toggle(4, false));
  act(() => result.current.toggle(2, true));
  rerender({ scope: "", page: [5, 6] });
  act(() => result.current.toggle(6, true));
  expect(result.current.selection).toMatchObject({ keys: [4, 2, 3, 6], count: 4 });
  rerender({ scope: "drafts", page: [5, 6] });
  expect(result.current.selection.count).toBe(0);
});

test("all that match on the server can have exceptions", () => {
  const { result } = render(start);
  act(() => result.current.selectAll());
  act(() => result.current.toggle(3, false));
  expect(result.current.selection).toMatchObject({ isAll: true, except: [3], count: 899 });
});

test("of a loaded list, a row that leaves is dropped and one that arrives is not taken", () => {
  const { result, rerender } = render({ ...start, matching: [1, 2, 3, 4, 5] });
  act(() => result.current.selectAll());
  rerender({ ...start, matching: [2, 3, 4, 5, 6] });
  expect(result.current.selection).toMatchObject({ isAll: false, keys: [2, 3, 4, 5] });
});
