/** The letters that Unicode does not split into a plain letter and a mark. */
const PLAIN: Record<string, string> = { œ: "oe", æ: "ae", ß: "ss", ł: "l", ø: "o" };

/** A text without its case, accents and punctuation, for comparing. */
export function fold(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[œæßłø]/g, (letter) => PLAIN[letter] ?? letter)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}
