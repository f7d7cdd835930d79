/** The letters that Unicode does not split into a plain letter and a mark. */
const PLAIN: Record<string, string> = { œ: "oe", æ: "ae", ß: "ss", ł: "l", ø: "o", đ: "d", ı: "i", "×": "x" };
const ABBREVIATIONS = new Map([
  ["st", "saint"],
  ["ste", "sainte"],
]);

/** The words of a text, without their case, accents and punctuation. */
export function wordsOf(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/./gu, (letter) => PLAIN[letter] ?? letter);
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** 0 for the whole name, 1 for the starts of its words, 2 for their middles, and 3 for no match. */
function distance(name: string, typed: string[]): number {
  const words = wordsOf(name);
  // Run together, so that "pickup" finds "Pick-up".
  const whole = words.join("");
  if (whole === typed.join("")) return 0;
  const startsWord = (start: string) =>
    words.some(
      (word, index) => word === ABBREVIATIONS.get(start) || words.slice(index).join("").startsWith(start),
    );
  if (typed.every(startsWord)) return 1;
  return whole.includes(typed.join("")) ? 2 : 3;
}

/**
 * The items that have a name with the typed text in it, the closest first, and otherwise in their order.
 * An item's first name is the one that shows, and counts for a little more than its synonyms.
 */
export function matchNames<Item>(items: Item[], text: string, namesOf: (item: Item) => string[]): Item[] {
  if (!text.trim()) return items;
  const typed = wordsOf(text);
  if (typed.length === 0) return [];
  const rankOf = (item: Item) =>
    Math.min(...namesOf(item).map((name, index) => distance(name, typed) + (index > 0 ? 0.5 : 0)));
  return items
    .map((item) => ({ item, rank: rankOf(item) }))
    .filter(({ rank }) => rank < 3)
    .sort((one, other) => one.rank - other.rank)
    .map(({ item }) => item);
}
