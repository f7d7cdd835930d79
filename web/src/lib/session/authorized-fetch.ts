import type { Session } from "./session";

type Fetch = (request: Request, options?: { isRetry: boolean }) => Promise<Response>;

/** Adds the bearer token, and after a 401 renews it and tries once more. */
export function authorizedFetch(session: Session, send: Fetch): (request: Request) => Promise<Response> {
  const sendWith = (token: string, request: Request, isRetry = false) => {
    request.headers.set("Authorization", `Bearer ${token}`);
    return send(request, { isRetry });
  };

  return async (request) => {
    const token = await session.accessToken();
    if (!token) return send(request);

    const login = session.loginId.get();
    const response = await sendWith(token, request.clone());
    if (response.status !== 401) return response;

    const renewed = await session.replace(token);
    // Another tab may have logged in as someone else, in whose name this request was never made.
    return renewed && session.loginId.get() === login ? sendWith(renewed, request, true) : response;
  };
}
