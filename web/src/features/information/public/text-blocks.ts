export interface TextBlock {
  kind: "heading" | "paragraph";
  text: string;
  /** Its rank in the text. */
  position: number;
}

/** Reads the operator's plain text: paragraphs between blank lines, and headings that start with `## `. */
export function textBlocks(source: string): TextBlock[] {
  return source
    .replace(/\r\n?/g, "\n")
    .replace(/^## .*$/gm, "\n$&\n")
    .split(/\n\s*\n/)
    .map((block) => block.trim())
    .filter(Boolean)
    .map((text, position) =>
      text.startsWith("## ")
        ? { kind: "heading", text: text.slice(3), position }
        : { kind: "paragraph", text, position },
    );
}
