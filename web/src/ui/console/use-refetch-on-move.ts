import { useEffect, useRef } from "react";
import { useLocation } from "react-router";

/** A layout outlives its pages. Without this, its counts would contradict a page just opened until their next poll. */
export function useRefetchOnMove({ refetch }: { refetch(): unknown }): void {
  const { pathname } = useLocation();
  const fetchedAt = useRef(pathname);
  useEffect(() => {
    if (fetchedAt.current === pathname) return;
    fetchedAt.current = pathname;
    refetch();
  }, [pathname, refetch]);
}
