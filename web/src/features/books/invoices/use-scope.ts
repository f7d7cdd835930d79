import { useSearchParams } from "react-router";
import { positiveInteger } from "@/lib/paths";
import type { Reader, Scope } from "../api/invoices";
import { isDay } from "./periods";

type Changes = Partial<Record<"du" | "au" | "journee" | "vendeur", string>>;

/** What the address says that the list and the files cover. */
export function useScope(reader: Reader) {
  const [params, setParams] = useSearchParams();
  const dayIn = (name: string) => [params.get(name) ?? ""].find(isDay);
  const [from, to] = [dayIn("du"), dayIn("au")];
  const scope: Scope =
    reader === "admin"
      ? { from, to, sellerId: positiveInteger(params.get("vendeur")) }
      : { from, to, saleDayId: positiveInteger(params.get("journee")) };

  function change(changes: Changes, { replace = false } = {}) {
    // The address is ahead of `params` while the last change is being drawn.
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries({ ...changes, page: "" })) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setParams(next, { replace, preventScrollReset: true });
  }

  return { scope, change, isReversed: from !== undefined && to !== undefined && to < from };
}
