import { expect, test } from "vitest";
import { fetchStreamedFile } from "./streamed-file";

function replyOf(sizes: number[], { isCut = false } = {}) {
  const data = new ReadableStream<Uint8Array<ArrayBuffer>>({
    pull(controller) {
      const size = sizes.shift();
      if (size) controller.enqueue(new Uint8Array(size));
      else if (isCut) controller.error(new TypeError("cut"));
      else controller.close();
    },
  });
  const headers = { "Content-Disposition": 'attachment; filename="factures.zip"' };
  return Promise.resolve({ data, response: new Response(null, { headers }) });
}

test("bytes are counted as they come", async () => {
  const counts: number[] = [];
  const { name, content } = await fetchStreamedFile(replyOf([3, 4]), (bytes) => counts.push(bytes));
  expect([name, content.size, counts]).toEqual(["factures.zip", 7, [3, 7]]);
});

test("a download that breaks off gives no short file", async () => {
  await expect(fetchStreamedFile(replyOf([3], { isCut: true }), () => {})).rejects.toThrow();
});
