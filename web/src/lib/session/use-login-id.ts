import { useObservable } from "../observable";
import { session } from "./browser-session";

/** Tells one login from the next. It is null for a visitor. */
export const useLoginId = (): number | null => useObservable(session.loginId);
