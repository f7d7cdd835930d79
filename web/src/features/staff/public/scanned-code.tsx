import { type ReactNode, useEffect } from "react";
import { useLocation, useNavigate } from "react-router";
import { storageSlot } from "@/lib/json-storage";

const slot = storageSlot(() => sessionStorage, "scanned-release-code");

/** What the last scanned link held, given once. */
export function takeScannedCode(): string | null {
  const scanned = slot.read();
  slot.write(null);
  return typeof scanned === "string" ? scanned : null;
}

/**
 * Moves the `#code=` of a release note's link from the address to the tab's storage. It then outlasts a login
 * without entering a `returnUrl`, which servers log: whoever knows the code can collect the lots.
 */
export function KeepScannedCode({ children }: { children: ReactNode }) {
  const { pathname, search, hash } = useLocation();
  const navigate = useNavigate();
  const scanned = /^#code=(.*)/.exec(hash)?.[1];
  useEffect(() => {
    if (scanned === undefined) return;
    slot.write(scanned);
    void navigate(pathname + search, { replace: true });
  }, [scanned, pathname, search, navigate]);
  return scanned === undefined && children;
}
