import { matchNames } from "@/lib/match-names";
import type { Suggestion } from "./parameters";

const GROUPS = [
  { name: "kinds", sections: [4] },
  { name: "categories", sections: [1] },
  { name: "places", sections: [0, 3] },
  { name: "sellers", sections: [2] },
] as const;

export interface SuggestionGroup {
  name: (typeof GROUPS)[number]["name"];
  items: Suggestion[];
}

/** The suggestions that have the text in one of their names, the closest first. No group is empty. */
export function groupSuggestions(all: Suggestion[], text: string, perGroup: number): SuggestionGroup[] {
  const ranked = matchNames(all, text, ({ label, synonyms }) => [label, ...synonyms]);

  return GROUPS.map(({ name, sections }) => ({
    name,
    items: ranked.filter(({ section }) => sections.some((own) => own === section)).slice(0, perGroup),
  })).filter(({ items }) => items.length > 0);
}
