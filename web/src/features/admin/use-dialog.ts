import { type ReactNode, useState } from "react";

/** Holds a page's dialog outside its list, so that it outlives the row that opened it and can tell a refusal. */
export function useDialog() {
  const [element, open] = useState<ReactNode>(null);
  return { element, open, close: () => open(null) };
}

export type PageDialog = ReturnType<typeof useDialog>;
