import type { LotLayout } from "@/features/catalogue/public/lot-card";
import { positiveInteger } from "@/lib/paths";

/** Past any real list, and within what the server can skip. */
const LAST_PAGE = 50_000;

const LAYOUT_NAMES = { grid: "grille", list: "liste" };

/** The part of a search's address that is the site's own. The rest is the server's to read and write. */
export interface View {
  page: number;
  /** Undefined until the reader chooses, which leaves it to the width of the screen. */
  layout: LotLayout | undefined;
}

export function viewOf(query: string): View {
  const keys = new URLSearchParams(query);
  return {
    page: Math.min(positiveInteger(keys.get("page")) ?? 1, LAST_PAGE),
    layout: (["grid", "list"] as const).find((layout) => LAYOUT_NAMES[layout] === keys.get("vue")),
  };
}

/** Leaves the other keys as they are written, commas included. */
export function withView(address: string, { page = 1, layout }: Partial<View> = {}): string {
  const [path = "", ...query] = address.split("?");
  const pairs = query
    .join("?")
    .split("&")
    .filter((pair) => pair && !/^(page|vue|favori)(=|$)/.test(pair));
  if (layout) pairs.push(`vue=${LAYOUT_NAMES[layout]}`);
  if (page > 1) pairs.push(`page=${page}`);
  return pairs.length > 0 ? `${path}?${pairs.join("&")}` : path;
}
