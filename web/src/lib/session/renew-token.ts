import { anonymousApi } from "../api/anonymous-client";
import { ApiError, errorCode, unwrap } from "../api/envelope";
import { isRecord } from "../is-record";
import { log } from "../log/browser-log";
import type { Token } from "./tokens";

const TIMEOUT_MS = 10_000;

/** Null when the server says that the session is over. A proxy's own 401 does not say so. */
export async function renewToken(refreshToken: string | undefined): Promise<Token | null> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const token = await (refreshToken === undefined ? byCookie(signal) : byToken(refreshToken, signal));
  if (!token) log("Info", "User not logged in.");
  return token;
}

async function byToken(refreshToken: string, signal: AbortSignal): Promise<Token | null> {
  try {
    return await unwrap(anonymousApi.POST("/api/v2/renew", { body: { refreshToken }, signal }));
  } catch (error) {
    if (errorCode(error) === "not_logged_in") return null;
    throw error;
  }
}

async function byCookie(signal: AbortSignal): Promise<Token | null> {
  const { data, error, response } = await anonymousApi.GET("/api/oauth/refreshtoken", { signal });
  if (data?.accessToken) return { token: data.accessToken, expires: data.expirationDate ?? "" };
  const body: unknown = data ?? error;
  if ((response.ok || response.status === 401) && isRecord(body) && body.success === false) return null;
  throw new ApiError(response.status, body);
}
