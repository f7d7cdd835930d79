import { expect, test } from "vitest";
import { compareFiles } from "./compare-files";

const files = (ids: number[]) => ids.map((id) => ({ id }));

test.each([
  [[1, 2], [1, 2], []],
  [
    [1, 2],
    [3, 2],
    ["3 added", "2 null", "1 removed"],
  ],
  [
    [1, 2, 3],
    [2, 1, 3],
    ["2 moved", "1 moved", "3 null"],
  ],
])("files %j that became %j", (before, after, expected) => {
  expect(compareFiles(files(before), files(after)).map(({ file, change }) => `${file.id} ${change}`)).toEqual(
    expected,
  );
});
