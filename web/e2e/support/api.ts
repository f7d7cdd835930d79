import type { Server } from "./server.ts";

/** Calls the API with this token, and gives the reply's value. A buffer is sent as a file. */
export const apiOf =
  ({ url }: Pick<Server, "url">, token: string | null) =>
  async (method: string, path: string, body?: object) => {
    const isFile = body instanceof Buffer;
    const response = await fetch(url + path, {
      method,
      headers: {
        "Content-Type": isFile ? "application/octet-stream" : "application/json",
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: isFile ? new Uint8Array(body) : JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${await response.text()}`);
    return (await response.json()).value;
  };
