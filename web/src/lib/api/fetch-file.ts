import { ApiError } from "./envelope";

export type FileCall = Promise<{ data?: Blob; error?: unknown; response: Response }>;

export async function fetchFile(call: FileCall): Promise<{ name: string | undefined; content: Blob }> {
  const { data, error, response } = await call;
  if (!data) throw new ApiError(response.status, error);
  const disposition = response.headers.get("Content-Disposition") ?? "";
  const encoded = /filename\*=UTF-8''([^;]+)/.exec(disposition)?.[1];
  const name = encoded ? decodeURIComponent(encoded) : /filename="([^"]+)"/.exec(disposition)?.[1];
  return { name, content: data };
}
