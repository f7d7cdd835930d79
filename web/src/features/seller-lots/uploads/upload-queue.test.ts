import { expect, test } from "vitest";
import { PHOTO } from "./file-problems";
import { UploadQueue } from "./upload-queue";

const chosen = (...names: string[]) => names.map((path) => ({ path, file: new File(["x"], path) }));

test("three lots are served at once, each in order", async () => {
  const sent: string[] = [];
  const queue = new UploadQueue(PHOTO, async (_, file) => sent.push(file.name));
  for (const { id, path } of queue.add(chosen("1a.jpg", "1b.jpg", "2a.jpg", "3a.jpg", "4a.jpg"))) {
    queue.update(id, { productId: Number(path[0]) });
  }
  const finished = queue.start();
  expect(sent).toEqual(["1a.jpg", "2a.jpg", "3a.jpg"]);
  expect(await finished).toBe(true);
  expect(sent).toHaveLength(5);
});

test("only what failed is sent again, and what is no picture never is", async () => {
  const sent: string[] = [];
  const queue = new UploadQueue(PHOTO, async (_, file) => {
    if (sent.push(file.name) === 1) throw new TypeError("offline");
    return { isDuplicate: false };
  });
  queue.add(chosen("a.jpg", "b.png", "c.HEIC", "d.txt"));
  expect(await queue.start(1)).toBe(false);
  expect(await queue.start(1)).toBe(true);
  expect(sent).toEqual(["a.jpg", "b.png", "c.HEIC", "a.jpg"]);
});
