import { expect, test } from "vitest";
import { inBatches, outcomesOf, type Tally } from "./tally";

const refusal = (id: number) => ({ id, errorCode: "card_pending", errorMessage: "" }) as const;

test("a selection that is too long for one request is sent in several, and tallied as one", async () => {
  const sizes: number[] = [];
  const ids = Array.from({ length: 2001 }, (_, id) => id);
  const tally = await inBatches(ids, async ([first = 0, ...others]) => {
    sizes.push(others.length + 1);
    return { done: others, refused: [refusal(first)] };
  });
  expect(sizes).toEqual([2000, 1]);
  expect(tally.done).toHaveLength(1999);
  expect(tally.refused.map(({ id }) => id)).toEqual([0, 2000]);
});

test("a row is done if one of its items is, and is never taken as done for want of an answer", () => {
  const tally: Tally = { done: [1], refused: [refusal(2)] };
  const outcomeOf = outcomesOf(tally, (ids: number[]) => ids);
  expect(outcomeOf([2, 1])).toEqual({ isDone: true });
  expect(outcomeOf([3, 2])).toMatchObject({ isDone: false, error: { code: "card_pending" } });
  expect(outcomeOf([])).toMatchObject({ isDone: false, error: { code: "conflict" } });
});
