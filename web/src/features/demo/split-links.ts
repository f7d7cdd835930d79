import { safeRedirect } from "@/lib/safe-redirect";

export interface TextPart {
  /** Where it starts in the text. */
  at: number;
  text: string;
  /** Set for an address of this site. A name in a mail is anyone's to choose, so no other becomes a link. */
  path: string | null;
}

export function splitLinks(text: string, origin: string): TextPart[] {
  return Array.from(text.matchAll(/https?:\/\/\S+|[\s\S]+?(?=https?:\/\/\S|$)/g), ({ 0: part, index }) => ({
    at: index,
    text: part,
    path: /^https?:/.test(part) ? safeRedirect(part, origin) : null,
  }));
}
