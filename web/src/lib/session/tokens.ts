import { isRecord } from "../is-record";

export interface Token {
  token: string;
  expires: string;
}

export interface Tokens {
  accessToken: Token;
  refreshToken: Token | null;
  /** Set when the refresh token is a cookie, which scripts cannot read. It tells one login from the next. */
  cookieLogin?: string;
  /** When the access token arrived, which tells how long it lives. */
  obtainedAtMs?: number;
}

const RENEWAL_MARGIN_MS = 5 * 60_000;

function parseToken(value: unknown): Token | null {
  if (!isRecord(value) || typeof value.token !== "string") return null;
  return { token: value.token, expires: typeof value.expires === "string" ? value.expires : "" };
}

export function parseTokens(value: unknown): Tokens | null {
  if (!isRecord(value)) return null;
  const accessToken = parseToken(value.accessToken);
  const obtainedAtMs = typeof value.obtainedAtMs === "number" ? value.obtainedAtMs : undefined;
  const cookieLogin = typeof value.cookieLogin === "string" ? value.cookieLogin : undefined;
  return (
    accessToken && { accessToken, refreshToken: parseToken(value.refreshToken), cookieLogin, obtainedAtMs }
  );
}

export const isRenewable = (tokens: Tokens): boolean =>
  tokens.refreshToken !== null || tokens.cookieLogin !== undefined;

/** What a renewal leaves the same, and a new login does not. */
export const loginOf = (tokens: Tokens | null): string | undefined =>
  tokens?.cookieLogin ?? (tokens?.refreshToken ?? tokens?.accessToken)?.token;

/** A token without a readable expiry counts as long expired. */
export const expiryMs = (tokens: Tokens): number => Date.parse(tokens.accessToken.expires) || 0;

/** Five minutes before expiry; half-way for a token so short-lived that it would always be due. */
export function renewalDueMs(tokens: Tokens): number {
  if (!isRenewable(tokens)) return expiryMs(tokens);
  const lifeMs = Math.max(0, expiryMs(tokens) - (tokens.obtainedAtMs ?? 0));
  return expiryMs(tokens) - Math.min(RENEWAL_MARGIN_MS, lifeMs / 2);
}
