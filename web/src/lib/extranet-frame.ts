import { useLayoutEffect } from "react";
import { matchPath, useLocation } from "react-router";
import { Observable, useObservable } from "./observable";
import { routes } from "./paths";

const framing = new Observable<string | undefined>(undefined);

/** Reduces the header and the footer to a seller's extranet, for a page whose address does not tell. */
export function useExtranetFrame(sellerSlug: string | undefined): void {
  useLayoutEffect(() => {
    framing.set(sellerSlug);
    return () => framing.set(undefined);
  }, [sellerSlug]);
}

/** The slug of the seller whose extranet the page in view belongs to. */
export function useExtranet(): string | undefined {
  const { pathname, search } = useLocation();
  const framed = useObservable(framing);
  const patterns: string[] = [routes.sellerLogin, routes.extranet];
  if (new URLSearchParams(search).has("extranet")) patterns.push(routes.sellerTerms);
  const seller = patterns.map((pattern) => matchPath(pattern, pathname)?.params.seller).find(Boolean);
  // The console has a page of its own called "extranet".
  return seller && `/${seller}` !== routes.sellerConsole ? seller : framed;
}
