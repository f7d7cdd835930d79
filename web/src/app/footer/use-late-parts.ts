import { useEffect, useState } from "react";
import { useMatch } from "react-router";
import { routes } from "@/lib/paths";

/** Whether to load what lies below the page. On a lot's page bidding comes first, until the reader scrolls. */
export function useLateParts(): boolean {
  const [due, setDue] = useState(false);
  if (useMatch(routes.product) === null && !due) setDue(true);

  useEffect(() => {
    const follow = () => scrollY > innerHeight / 4 && setDue(true);
    window.addEventListener("scroll", follow, { passive: true });
    return () => window.removeEventListener("scroll", follow);
  }, []);

  return due;
}
