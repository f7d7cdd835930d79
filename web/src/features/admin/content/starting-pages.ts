import type { Schemas } from "@/lib/api/models";
import type { LanguageCode } from "../models";

type Page = Schemas["InformationPage"];

/** Each language's file has the same pages. A comment with a page's slug starts it, and its title follows. */
const FILES = import.meta.glob<string>("./starting-pages/*.md", { query: "?raw", import: "default" });
const PAGE_START = /^<!-- (.+) -->\n+# (.+)$/m;

/** A blank that the site can often fill in by itself is written `[[name=what to put]]`. */
const NAMED_BLANK = /\[\[(\w+)=(.+?)\]\]/g;

export async function loadStartingPages(language: LanguageCode): Promise<Page[]> {
  const [, ...parts] = ((await FILES[`./starting-pages/${language}.md`]?.()) ?? "").split(PAGE_START);
  return Array.from({ length: parts.length / 3 }, (_, rank) => {
    const [slug = "", title = "", body = ""] = parts.slice(3 * rank);
    return { slug, title, body: body.trim() };
  });
}

export const fillBlanks = (body: string, known: Record<string, string | undefined>): string =>
  body.replace(NAMED_BLANK, (_, name: string, wording: string) => known[name]?.trim() || `[[${wording}]]`);

/** The launch checklist counts a page as missing while it has any. */
export const countBlanks = (body: string): number => body.split("[[").length - 1;
