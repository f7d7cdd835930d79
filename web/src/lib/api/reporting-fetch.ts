import { log } from "../log/browser-log";
import { shareablePath } from "../shareable-path";

/** Lets an operator pick out of the log the failures of `/api/v2`, and among them those that touch a session. */
function label(path: string, isRetry: boolean): string {
  if (!path.startsWith("/api/v2/")) return "";
  if (path === "/api/v2/renew") return "Error on ApiVnext call for renew: ";
  return isRetry ? "Error on ApiVnext call retry: " : "Error on ApiVnext call: ";
}

/** Tells the server which page is calling, and logs the calls that fail. A retry follows a token's renewal. */
export async function reportingFetch(request: Request, { isRetry = false } = {}): Promise<Response> {
  request.headers.set("X-Current-Path", shareablePath(location.pathname));
  // Without the query, which may hold the name of a private file.
  const { pathname } = new URL(request.url);
  const call = `${label(pathname, isRetry)}${request.method} ${pathname}`;
  try {
    const response = await fetch(request);
    // A 401 is routine: the token is renewed, and the call made again.
    if (!response.ok && response.status !== 401) {
      log(response.status >= 500 ? "Error" : "Warn", `${call} answered ${response.status}`);
    }
    return response;
  } catch (error) {
    const calledOff = error instanceof DOMException && error.name === "AbortError";
    if (!calledOff) log("Warn", `${call} failed: ${error}`);
    throw error;
  }
}
