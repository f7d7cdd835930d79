import { fail, must } from "./fault";

// Readers of JSON values. Each gives amounts in cents and times in milliseconds, or refuses the value.

export type Reader<Value> = (value: unknown) => Value;
export type Fields = Record<string, unknown>;

export const text: Reader<string> = (value) => (typeof value === "string" ? value : fail("malformed"));

export const flag: Reader<boolean> = (value) => (typeof value === "boolean" ? value : fail("malformed"));

export const whole: Reader<number> = (value) =>
  typeof value === "number" && Number.isSafeInteger(value) && value >= 0 ? value : fail("malformed");

export const cents: Reader<number> = (value) => {
  must(typeof value === "number", "malformed");
  const amount = whole(Math.round(value * 100));
  must(amount / 100 === value, "malformed");
  return amount;
};

export const time: Reader<number> = (value) => {
  const ms = Date.parse(text(value));
  must(Number.isFinite(ms) && new Date(ms).toISOString() === value, "malformed");
  return ms;
};

export const hash: Reader<string> = (value) =>
  /^[\da-f]{64}$/.test(text(value)) ? text(value) : fail("malformed");

export const fields: Reader<Fields> = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value)
    ? (value as Fields)
    : fail("malformed");

export const oneOf = <const Word extends string>(value: unknown, words: readonly Word[]): Word =>
  words.find((word) => word === value) ?? fail("malformed");

export const orNull = <Value>(value: unknown, read: Reader<Value>): Value | null =>
  value === null || value === undefined ? null : read(value);

export const listOf = <Value>(value: unknown, read: Reader<Value>): Value[] =>
  Array.isArray(value) ? value.map((item) => read(item)) : fail("malformed");

export function parseObject(line: string | undefined): Fields {
  try {
    return fields(JSON.parse(line ?? ""));
  } catch {
    return fail("malformed");
  }
}
