import { useEffect, useEffectEvent } from "react";
import { useLocation, useNavigate } from "react-router";
import { takeScannedCode } from "@/features/staff/public/scanned-code";
import { isRecord } from "@/lib/is-record";
import { parseReleaseCode } from "@/lib/release-code";

/** The code in hand is in the history's state: out of the address, kept by a reload, and closed by Back. */
export function useOpenCode() {
  const { search, state } = useLocation();
  const navigate = useNavigate();
  const presented = isRecord(state) && typeof state.code === "string" ? state.code : null;
  const open = (code: string) => void navigate({ search }, { state: { code }, replace: presented !== null });

  const openScanned = useEffectEvent(() => {
    const scanned = takeScannedCode();
    if (scanned) open(scanned);
  });
  useEffect(() => openScanned(), []);

  return {
    /** As it came, which from a damaged link may be no code. */
    presented,
    code: presented === null ? null : parseReleaseCode(presented),
    open,
    close: () => void navigate({ search }, { replace: true }),
  };
}
