/** This many characters are kept on each side of the part that differs. */
const CONTEXT_LENGTH = 60;

export interface TextDifference {
  before: string;
  changed: string;
  after: string;
}

/** Cuts a text around the whole words in which it differs from another. Nothing that differs is left out. */
export function textDifference(text: string, other: string): TextDifference {
  const [words, others] = [text.split(/(\s+)/), other.split(/(\s+)/)];
  const shortest = Math.min(words.length, others.length);
  let start = 0;
  while (start < shortest && words[start] === others[start]) start++;
  let end = 0;
  while (start + end < shortest && words.at(-1 - end) === others.at(-1 - end)) end++;

  const before = [...words.slice(0, start).join("")];
  const after = [...words.slice(words.length - end).join("")];
  return {
    before: (before.length > CONTEXT_LENGTH ? "…" : "") + before.slice(-CONTEXT_LENGTH).join(""),
    changed: words.slice(start, words.length - end).join(""),
    after: after.slice(0, CONTEXT_LENGTH).join("") + (after.length > CONTEXT_LENGTH ? "…" : ""),
  };
}
