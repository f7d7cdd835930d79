import { useLocation } from "react-router";
import { positiveInteger } from "@/lib/paths";
import { useLoginId } from "@/lib/session/use-login-id";

/** The lot whose heart a visitor tapped, once he has logged in. The address carries it, through mail too. */
export function useWishedFavorite(): number | undefined {
  const productId = positiveInteger(new URLSearchParams(useLocation().search).get("favori"));
  return useLoginId() === null ? undefined : productId;
}
