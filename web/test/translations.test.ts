import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "@/lib/i18n/languages";
import { readLanguage } from "../plugins/locale-files.ts";

const SOURCES = join(import.meta.dirname, "../src");
const CONSOLE_FOLDERS =
  /^(ui\/console|features\/(staff|seller-desk|seller-lots|seller-settings|books|admin))\//;
const PLAN_FOLDERS = /^features\/plans\//;
const RECORD_FOLDERS = /^features\/record\/(?!public\/)/;
const PLURAL_SUFFIX = /_(zero|one|two|few|many|other)$/;

function messagesOf(code: string): Map<string, string> {
  const groups = readLanguage(join(SOURCES, "locales", code));
  return new Map(
    Object.entries(groups).flatMap(([group, messages]) =>
      Object.entries(messages).map(([name, text]) => [`${group}::${name}`, text] as const),
    ),
  );
}

const sourceFiles = readdirSync(SOURCES, { recursive: true, encoding: "utf8" }).filter((file) =>
  /(?<!\.test)\.tsx?$/.test(file),
);

/** The code writes each key out in full, which is what lets a search find them all. */
const keysIn = (file: string) =>
  readFileSync(join(SOURCES, file), "utf8").match(/(?<=")\w+::\w+(?=")/g) ?? [];
const usedKeys = new Set(sourceFiles.flatMap(keysIn));

const french = messagesOf("fr");
const placeholders = (text = "") => (text.match(/{{.*?}}/g) ?? []).sort();

test("each language has a folder, and each folder a language", () => {
  expect(readdirSync(join(SOURCES, "locales")).sort()).toEqual(LANGUAGES.map(({ code }) => code).sort());
});

test.each([
  ["console", CONSOLE_FOLDERS],
  ["plans", PLAN_FOLDERS],
  ["record", RECORD_FOLDERS],
] as const)("no other page uses the %s messages, which it would not have fetched", (part, folders) => {
  const groups = Object.keys(readLanguage(join(SOURCES, "locales/fr"), part));
  const strays = sourceFiles
    .filter((file) => !folders.test(file))
    .flatMap(keysIn)
    .filter((key) => groups.some((group) => key.startsWith(`${group}::`)));
  expect(strays).toEqual([]);
});

describe.each(LANGUAGES)("$name", ({ code }) => {
  const messages = messagesOf(code);

  test("has no missing and no unused key, in every plural form of the language", () => {
    const forms = new Intl.PluralRules(code).resolvedOptions().pluralCategories;
    const needed = [...usedKeys].flatMap((key) =>
      french.has(`${key}_other`) ? forms.map((form) => `${key}_${form}`) : [key],
    );
    expect([...messages.keys()].sort()).toEqual(needed.sort());
  });

  test("has each group in one file, since a second would replace the first", () => {
    const folder = join(SOURCES, "locales", code);
    const groups = readdirSync(folder).flatMap((file) =>
      Object.keys(JSON.parse(readFileSync(join(folder, file), "utf8"))),
    );
    expect(groups).toEqual([...new Set(groups)]);
  });

  test("has no empty message, and the placeholders of the French", () => {
    for (const [key, text] of messages) {
      expect(text.trim(), key).not.toBe("");
      expect(placeholders(text), key).toEqual(placeholders(french.get(key.replace(PLURAL_SUFFIX, "_other"))));
    }
  });
});
