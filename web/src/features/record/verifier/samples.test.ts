import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { receiptOf, signer, terms } from "#test/fakes/sale-files";
import { signedLines } from "#test/fakes/signer";
import { type Files, verify } from "./verify";

const sample = (name: string) =>
  readFileSync(
    join(import.meta.dirname, "../../../../../server/crates/verify/tests/samples", `${name}.txt`),
    "utf8",
  );

const [record, first, reserve] = [sample("record"), sample("receipts-1"), sample("reserve")];
const files: Files = { key: sample("key"), record, receipts: [first, sample("receipts-2"), reserve] };

const faultOf = async (changes: Partial<Files>) => {
  const verdict = await verify({ ...files, key: signer.keyFile + files.key, ...changes });
  return verdict.ok ? null : verdict.fault;
};
const resigned = (file: string, from: string, to: string) => signer.sign(signedLines(file.replace(from, to)));

test("the server's samples pass", async () => {
  expect(await verify(files)).toMatchObject({
    ok: true,
    fingerprint: "857ad67eda63670a91b5b9589ea15dc537dc1bd71cfcff4089bd3350d2400102",
    heading: { sale: 412, caveats: [{ kind: "unsigned" }, { kind: "restored" }] },
    close: { outcome: "won", leader: 2, price: 310_000 },
    remarks: [],
  });
});

test("they still pass once an editor or a mail has had them", async () => {
  const mangled = (file: string) => `\uFEFF\r\n${file.trimEnd().replaceAll("\n", " \r\n\t")}`;
  const verdict = await verify({
    key: mangled(files.key),
    record: mangled(record),
    receipts: [mangled(first)],
  });
  expect(verdict.ok).toBe(true);
});

test("another key gives the same fingerprint", async () => {
  const verdict = await verify({
    key: signer.keyFile,
    record: signer.sign(signedLines(record)),
    receipts: [],
  });
  expect(verdict).toMatchObject({ fingerprint: expect.stringMatching(/^857ad67e/) });
});

test.each<[string, Partial<Files>, object]>([
  ["an edited record", { record: record.replace("2700", "2701") }, { code: "signature", file: "record" }],
  [
    "an edited receipt",
    { receipts: [first.replace("1500", "1600")] },
    { code: "signature", file: "receipts" },
  ],
  ["a stranger's key", { key: signer.keyFile }, { code: "signature", file: "record" }],
  ["a key with a wrong id", { key: files.key.replace("+bc", "+ad") }, { code: "malformed", file: "key" }],
  ["no key", { key: "" }, { code: "malformed", file: "key" }],
  ["a record cut short", { record: record.slice(0, 900) }, { code: "malformed", file: "record" }],
  ["two records", { record: record + record }, { code: "malformed", file: "record" }],
  ["a receipt for a record", { record: reserve }, { code: "malformed", file: "record" }],
  ["a third decimal", { record: resigned(record, "1800.5", "1800.505") }, { code: "malformed", line: 5 }],
  ["an unknown line", { record: resigned(record, '"hold"', '"pause"') }, { code: "malformed", line: 11 }],
  ["a moved reserve", { record: resigned(record, "84ce", "84cf") }, { code: "rewritten", line: 3 }],
  [
    "a rewritten reason",
    { record: resigned(record, "Motif fictif", "Autre") },
    { code: "rewritten", line: 15 },
  ],
  ["other terms", { receipts: [resigned(first, "120000", "60000")] }, { code: "rewritten", line: 3 }],
  ["another reserve", { receipts: [resigned(reserve, "1800.5", "1800")] }, { code: "reserve_note" }],
  [
    "another sale's receipts",
    { receipts: [receiptOf([terms()], { amount: 1 }, 7)] },
    { code: "foreign_receipts" },
  ],
])("%s fails", async (_, changes, fault) => {
  expect(await faultOf(changes)).toMatchObject(fault);
});

test("the receipts of other sales are passed over", async () => {
  expect(await faultOf({ receipts: [receiptOf([terms()], { amount: 1 }, 7) + first] })).toBeNull();
});

test("no line up to the last receipt can be removed, repeated or swapped, even by the key's holder", async () => {
  const lines = signedLines(record);
  for (let index = 2; index < 17; index++) {
    const [one = "", other = ""] = lines.slice(index);
    for (const altered of [
      lines.toSpliced(index, 1),
      lines.toSpliced(index, 0, one),
      lines.toSpliced(index, 2, other, one),
    ])
      expect(await faultOf({ record: signer.sign(altered) }), one).not.toBeNull();
  }
});
