import { isRecord } from "../is-record";

/** The server answered, and the answer is no. `code` is null when something else did, such as a proxy. */
export class ApiError extends Error {
  readonly code: string | null;
  readonly field: string | null;

  constructor(
    readonly status: number,
    body: unknown,
  ) {
    const text = (name: string) => (isRecord(body) && typeof body[name] === "string" ? body[name] : null);
    super(text("errorMessage") ?? `HTTP ${status}`);
    this.code = text("errorCode");
    this.field = text("field");
  }
}

export const errorCode = (error: unknown): string | null => (error instanceof ApiError ? error.code : null);

/** Whether the call failed on the way or in the server, rather than being refused. */
export const isOutage = (error: unknown): boolean => !(error instanceof ApiError) || error.status >= 500;

interface Reply<Body> {
  data?: Body;
  error?: unknown;
  response: Response;
}

/** The body of a reply that has no envelope. */
export async function bodyOf<Body>(call: Promise<Reply<Body>>): Promise<Body> {
  const { data, error, response } = await call;
  if (data === undefined) throw new ApiError(response.status, error);
  return data;
}

export async function unwrap<Value>(
  call: Promise<Reply<{ success: boolean; value: Value }>>,
): Promise<Value> {
  const body = await bodyOf(call);
  if (!body.success || body.value === undefined) throw new ApiError(200, body);
  return body.value;
}
