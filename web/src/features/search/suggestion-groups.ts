import { fold } from "./fold";
import type { Suggestion } from "./parameters";

const GROUPS = [
  { name: "categories", sections: [1] },
  { name: "places", sections: [0, 3] },
  { name: "sellers", sections: [2] },
] as const;

export interface SuggestionGroup {
  name: (typeof GROUPS)[number]["name"];
  items: Suggestion[];
}

/** The suggestions that contain the text, those where it starts a word first. No group is empty. */
export function groupSuggestions(all: Suggestion[], text: string, perGroup: number): SuggestionGroup[] {
  const typed = fold(text);
  if (!typed && text.trim()) return [];
  const startsWord = ({ label }: Suggestion) => ` ${fold(label)}`.includes(` ${typed}`);
  const matches = all.filter(({ label }) => fold(label).includes(typed));
  const ranked = [...matches.filter(startsWord), ...matches.filter((match) => !startsWord(match))];

  return GROUPS.map(({ name, sections }) => ({
    name,
    items: ranked.filter(({ section }) => sections.some((own) => own === section)).slice(0, perGroup),
  })).filter(({ items }) => items.length > 0);
}
