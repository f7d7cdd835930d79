import { expect, test } from "vitest";
import { textBlocks } from "./text-blocks";

test.each([
  ["", []],
  ["One\nline more\n\n\nTwo", ["paragraph One\nline more", "paragraph Two"]],
  ["Before\r\n## Title\r\nAfter", ["paragraph Before", "heading Title", "paragraph After"]],
  ["Not ## a title\n \n<b>plain</b>", ["paragraph Not ## a title", "paragraph <b>plain</b>"]],
])("%j is read as %j", (source, blocks) => {
  expect(textBlocks(source).map(({ kind, text }) => `${kind} ${text}`)).toEqual(blocks);
});
