import type { LotLayout } from "@/features/catalogue/public/lot-card";
import { positiveInteger } from "@/lib/paths";

/** Past any real list, and within what the server can skip. */
const LAST_PAGE = 50_000;

/** The part of a search's address that is the site's own. The rest is the server's to read and write. */
export interface View {
  page: number;
  layout: LotLayout;
}

export function viewOf(query: string): View {
  const keys = new URLSearchParams(query);
  return {
    page: Math.min(positiveInteger(keys.get("page")) ?? 1, LAST_PAGE),
    layout: keys.get("vue") === "liste" ? "list" : "grid",
  };
}

/** Leaves the other keys as they are written, commas included. */
export function withView(address: string, { page = 1, layout = "grid" }: Partial<View> = {}): string {
  const [path = "", ...query] = address.split("?");
  const pairs = query
    .join("?")
    .split("&")
    .filter((pair) => pair && !/^(page|vue|favori)(=|$)/.test(pair));
  if (layout === "list") pairs.push("vue=liste");
  if (page > 1) pairs.push(`page=${page}`);
  return pairs.length > 0 ? `${path}?${pairs.join("&")}` : path;
}
