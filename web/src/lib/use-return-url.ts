import { useEffect } from "react";
import { matchPath, useLocation } from "react-router";
import { log } from "./log/browser-log";
import { paths, routes } from "./paths";
import { safeRedirect, UNSAFE_REDIRECT } from "./safe-redirect";

const ACCOUNT_PAGES = [
  routes.login,
  routes.sellerLogin,
  routes.register,
  routes.registerOrganisation,
  routes.welcome,
  routes.validateEmail,
  routes.forgotPassword,
  routes.resetPassword,
  routes.signedOut,
];

/** Where to go after logging in: the page in view or, on an account page, the one that led to it. */
export function useReturnUrl(): string | undefined {
  const { pathname, search } = useLocation();
  const onAccountPage = ACCOUNT_PAGES.some((route) => matchPath(route, pathname));
  const query = new URLSearchParams(search);
  // A mailed link has it as `retour`.
  const asked = onAccountPage ? (query.get("returnUrl") ?? query.get("retour")) : null;
  const safe = safeRedirect(asked, location.origin);

  useEffect(() => {
    if (asked && !safe) log("Warn", UNSAFE_REDIRECT);
  }, [asked, safe]);

  if (onAccountPage) return safe ?? undefined;
  return pathname === routes.home ? undefined : pathname + search;
}

/** The `p` of the page in view, which tells where the visitor came from. */
export function useProvenance(): string | undefined {
  return new URLSearchParams(useLocation().search).get("p") ?? undefined;
}

export const useRegisterPath = (): string => paths.register(useReturnUrl(), useProvenance());
