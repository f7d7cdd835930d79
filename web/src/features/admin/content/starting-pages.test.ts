import { expect, test } from "vitest";
import { LEGAL_PAGES } from "@/features/information/public/legal-pages";
import { LANGUAGES } from "@/lib/i18n/languages";
import { countBlanks, fillBlanks, loadStartingPages } from "./starting-pages";

const outlineOf = ({ slug, body }: { slug: string; body: string }) => ({
  slug,
  headings: body.match(/^## /gm)?.length,
  blanks: countBlanks(body),
  namedBlanks: body.match(/(?<=\[\[)\w+=/g),
  links: body.match(/(?<=\]\()[^)]+/g),
});

test.each(LANGUAGES)(
  "$name has the pages that the checklist asks for, built like the French",
  async ({ code }) => {
    const pages = await loadStartingPages(code);
    expect(pages.map(({ slug }) => slug)).toEqual([
      ...LEGAL_PAGES,
      "conditions-generales-de-vente",
      "politique-confidentialite",
    ]);
    expect(pages.map(outlineOf)).toEqual((await loadStartingPages("fr")).map(outlineOf));
  },
);

test("what is known is filled in, and the rest stays a blank", () => {
  const body = "[[site=nom]], [[host=hébergeur]], [[taux]]";
  expect(fillBlanks(body, { site: "Ventes $& Cie", host: " " })).toBe(
    "Ventes $& Cie, [[hébergeur]], [[taux]]",
  );
});
