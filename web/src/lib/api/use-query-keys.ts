import { useMemo } from "react";
import { useLoginId } from "../session/use-login-id";
import { type QueryKeys, queryKeysOf } from "./query-keys";

/** Gives the current login's query keys, and renders again when the login changes. */
export function useQueryKeys(): QueryKeys {
  const loginId = useLoginId();
  return useMemo(() => queryKeysOf(loginId), [loginId]);
}
