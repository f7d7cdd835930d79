import { useEffect } from "react";
import { useLocation } from "react-router";
import { useObservable } from "@/lib/observable";
import { shareablePath } from "@/lib/shareable-path";
import { track } from "./public/analytics";
import { analyticsConsent } from "./public/consent";

export function usePageViews(): void {
  const { pathname, search } = useLocation();
  const page = shareablePath(pathname + search);
  const allowed = useObservable(analyticsConsent);

  useEffect(() => {
    if (allowed) track({ event: "datalayerReady", page, language: document.documentElement.lang });
  }, [allowed, page]);
}
