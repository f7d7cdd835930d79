import { useObservable } from "../observable";
import { session } from "./browser-session";

/** Null for a visitor. Part of the key of every query whose answer depends on who asks. */
export const useLoginId = (): number | null => useObservable(session.loginId);
