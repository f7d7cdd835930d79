import { type Clock, sleep } from "../clock";
import { randomId } from "../random-id";
import { attemptDelayMs } from "./retry-delay";
import type { paths } from "./schema";

type Fetch = (request: Request) => Promise<Response>;

interface Ports {
  clock: Clock;
  loginId(): number | null;
  send: Fetch;
}

/** A write whose outcome this tab does not know yet. */
interface OpenWrite {
  key: string;
  method: string;
  path: string;
  /** Set while the write is on its way. */
  reply?: Promise<Response>;
}

/** These routes only read, open a session, or do no harm twice. A bid is made safe to repeat by its `requestId`. */
const WITHOUT_KEY = (
  [
    "/api/sales/{productId}/bids",
    "/api/v2/login/client",
    "/api/oauth/login",
    "/api/v2/renew",
    "/api/notices/seen",
    "/api/search/_get-url",
    "/api/search/_search-infos",
    "/api/search/breadcrumb",
    "/api/plans/preview",
    "/api/admin/lot-actions/preview",
    "/api/seller/lot-actions/preview",
    "/api/seller/imports/preview",
    "/api/seller/photo-matches",
    "/api/seller/pick-ups/check",
  ] satisfies (keyof paths)[]
).map((path) => new RegExp(`^${path.replace(/{\w+}/g, "[^/]+")}$`));

const MOST_ATTEMPTS = 3;
/** Past this number, the oldest write of unknown outcome is forgotten. */
const MOST_OPEN_WRITES = 200;

/** The server keeps no answer with these statuses, so they say nothing of an earlier attempt. */
const settlesNothing = (status: number) => status >= 500 || [401, 408, 429].includes(status);
/** A proxy gives these when it has lost the server's reply. */
const isLostByProxy = (status: number) => status === 502 || status === 504;

/**
 * Gives every write an `Idempotency-Key`. The same request keeps its key until its outcome is known, so the
 * server does it once, whether it is repeated here after a lost reply, by the user, or by a double click.
 */
export function idempotentFetch({ clock, loginId, send }: Ports): Fetch {
  const openWrites = new Map<string, OpenWrite>();

  /** Sends the write, and repeats it for half a second if its reply is lost. */
  async function deliver(request: Request, login: number | null): Promise<Response> {
    for (let attempt = 1; ; attempt++) {
      const outcome = await send(request.clone())
        .then(readWhole)
        .catch((error: unknown) => ({ error }));
      const isLost = "error" in outcome || isLostByProxy(outcome.status);
      if (isLost && attempt < MOST_ATTEMPTS && !request.signal.aborted) {
        await sleep(clock, attemptDelayMs(attempt));
        // Another tab may have logged in as someone else, in whose name this request was never made.
        if (loginId() === login) continue;
      }
      if ("error" in outcome) throw outcome.error;
      return outcome;
    }
  }

  function open(fingerprint: string, method: string, path: string): OpenWrite {
    const write = { key: randomId(), method, path };
    for (const [other, earlier] of openWrites) {
      if (!earlier.reply && (mayUndo(write, earlier) || openWrites.size >= MOST_OPEN_WRITES))
        openWrites.delete(other);
    }
    openWrites.set(fingerprint, write);
    return write;
  }

  return async (request) => {
    const { method, url } = request;
    const path = new URL(url).pathname;
    if (method === "GET" || WITHOUT_KEY.some((route) => route.test(path))) return send(request);

    const login = loginId();
    const fingerprint = `${login} ${method} ${url} ${digest(await request.clone().arrayBuffer())}`;
    const write = openWrites.get(fingerprint) ?? open(fingerprint, method, path);
    request.headers.set("Idempotency-Key", write.key);
    write.reply ??= deliver(request, login)
      .then((response) => {
        if (!settlesNothing(response.status)) openWrites.delete(fingerprint);
        return response;
      })
      .finally(() => {
        write.reply = undefined;
      });
    return (await write.reply).clone();
  };
}

/**
 * Whether a later write may reverse an earlier one, as removing a favourite reverses adding it.
 * Asking for the earlier one again is then a new action, which its old key would leave undone.
 */
function mayUndo(later: OpenWrite, earlier: OpenWrite): boolean {
  return (
    later.method === "DELETE" || earlier.method !== "POST" || `${earlier.path}/`.startsWith(`${later.path}/`)
  );
}

/** A reply that breaks off in its body is lost too, so the body is read before the outcome counts as known. */
async function readWhole(response: Response): Promise<Response> {
  await response.clone().arrayBuffer();
  return response;
}

/** Two 32-bit hashes tell one body from another. `crypto.subtle` is missing from pages served over plain HTTP. */
function digest(body: ArrayBuffer): string {
  const bytes = new Uint8Array(body);
  let [first, second] = [0x811c9dc5, 0x9747b28c];
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index] ?? 0;
    first = Math.imul(first ^ byte, 0x01000193);
    second = Math.imul(second ^ byte, 0x5bd1e995);
    second ^= second >>> 15;
  }
  return `${bytes.length}:${first}:${second}`;
}
