import { expect, test, vi } from "vitest";
import { pass, stopTheClock } from "#test/fakes/fake-time";
import { receiptOf, signer, terms } from "#test/fakes/sale-files";
import { newSigner, signedLines } from "#test/fakes/signer";
import { ApiError } from "@/lib/api/envelope";
import { systemClock } from "@/lib/clock";
import { ReceiptKeeper } from "./keeper";
import { mergeKeys, mergeReceipts } from "./merge";
import { Shelf } from "./shelf";

stopTheClock();

const receipt = (number: number, sale = 412) => receiptOf([terms()], { number, amount: number * 1000 }, sale);
const blocked = () => Promise.reject(new DOMException("", "SecurityError"));

/** Its storage is blocked, so all that it keeps is in memory. */
function newKeeper() {
  const shelf = new Shelf({ receipts: blocked, addReceipts: blocked, keys: blocked, addKeys: blocked });
  const ports = {
    clock: systemClock,
    shelf,
    serverNow: Date.now,
    stillLoggedIn: vi.fn(() => true),
    fetchReceipt: vi.fn(async (_: number, requestId: string) => receipt(Number(requestId))),
    fetchReceipts: vi.fn(async (sale: number) => receipt(1, sale) + receipt(2, sale)),
    fetchKeyFile: vi.fn(async () => signer.keyFile),
  };
  const numbers = async () => (await shelf.receipts(412)).map(({ number }) => number).sort();
  return { ...ports, numbers, keeper: new ReceiptKeeper(ports) };
}

test("a bid's receipt is kept at once with its key, and the news of that bid asks for nothing more", async () => {
  const { keeper, shelf, numbers, fetchReceipts, fetchKeyFile } = newKeeper();
  keeper.bidHeardOf(412, 1);
  await keeper.bidAccepted(412, "1");
  expect(await numbers()).toEqual([1]);
  expect(await shelf.keys()).toEqual([signer.keyFile.trim()]);
  await keeper.bidAccepted(412, "2");
  keeper.standingSeen(412, 2000);
  await pass(60_000);
  expect(fetchReceipts).not.toHaveBeenCalled();
  expect(fetchKeyFile).toHaveBeenCalledOnce();
});

test.each<[string, (keeper: ReceiptKeeper) => unknown]>([
  ["a later bid is heard of", (keeper) => keeper.bidAccepted(412, "1").then(() => keeper.bidHeardOf(412, 2))],
  [
    "another maximum is seen",
    (keeper) => keeper.bidAccepted(412, "1").then(() => keeper.standingSeen(412, 2000)),
  ],
  ["a receipt shows a gap", (keeper) => keeper.bidAccepted(412, "2")],
])("the sale's other receipts are fetched when %s", async (_, learn) => {
  const { keeper, numbers } = newKeeper();
  await learn(keeper);
  await pass(5000);
  expect(await numbers()).toEqual([1, 2]);
});

test("a passing failure is retried, of the receipt or of the key, and a refusal is not", async () => {
  const { keeper, shelf, fetchReceipt, fetchReceipts, fetchKeyFile } = newKeeper();
  fetchReceipt.mockRejectedValueOnce(new ApiError(429, null));
  fetchKeyFile.mockRejectedValueOnce(new TypeError("offline"));
  fetchReceipts.mockRejectedValue(new ApiError(404, null));
  void keeper.bidAccepted(412, "1");
  keeper.bidHeardOf(7, 1);
  await pass(60_000);
  expect(await shelf.receipts()).toHaveLength(1);
  expect(await shelf.keys()).toHaveLength(1);
  expect(fetchReceipts).toHaveBeenCalledOnce();
});

test("a receipt that could not be had comes with the sale's others", async () => {
  const { keeper, numbers, fetchReceipt } = newKeeper();
  await keeper.bidAccepted(412, "1");
  await pass(5000);
  fetchReceipt.mockRejectedValue(new TypeError("offline"));
  void keeper.bidAccepted(412, "2");
  await pass(60_000);
  expect(await numbers()).toEqual([1, 2]);
});

test("500 lots are fetched once each, at 200 a minute at most", async () => {
  const { keeper, shelf, fetchReceipts } = newKeeper();
  for (const number of [1, 2]) for (let sale = 1; sale <= 500; sale++) keeper.bidHeardOf(sale, number);
  await pass(60_000);
  expect(fetchReceipts.mock.calls.length).toBeLessThanOrEqual(200);
  await pass(120_000);
  expect(fetchReceipts).toHaveBeenCalledTimes(500);
  expect(await shelf.receipts()).toHaveLength(1000);
}, 30_000);

test("an answer that comes after the login has ended is not kept", async () => {
  const { keeper, numbers, stillLoggedIn, fetchReceipts } = newKeeper();
  const keeping = keeper.bidAccepted(412, "1");
  stillLoggedIn.mockReturnValue(false);
  await keeping;
  await pass(60_000);
  expect(await numbers()).toEqual([]);
  expect(fetchReceipts).not.toHaveBeenCalled();
});

test("a kept receipt stands for the server's copy, but not for one that says something else", async () => {
  const { keeper, shelf } = newKeeper();
  await keeper.bidAccepted(412, "1");
  const replacement = newSigner();
  const copy = replacement.sign(signedLines(receipt(1).replace("Tracteur", "Camion")));
  const restated = receiptOf([terms()], { amount: 900 });
  expect(mergeReceipts(await shelf.receipts(), copy + restated)).toBe(`${receipt(1)}\n${restated}`);
  expect(mergeKeys(await shelf.keys(), replacement.keyFile)).toBe(replacement.keyFile + signer.keyFile);
});
