import { fetchFile } from "@/lib/api/fetch-file";

/** A call made with `parseAs: "stream"`. */
export type StreamCall = Promise<{
  data?: ReadableStream<Uint8Array<ArrayBuffer>> | null;
  error?: unknown;
  response: Response;
}>;

/** Tells how many bytes have come. The server makes an archive as it sends it, so its size is not known. */
export async function fetchStreamedFile(call: StreamCall, onProgress: (bytes: number) => void) {
  const { data, ...reply } = await call;
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.length;
      onProgress(bytes);
      controller.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": reply.response.headers.get("Content-Type") ?? "" };
  const content = data ? await new Response(data.pipeThrough(counter), { headers }).blob() : undefined;
  return fetchFile(Promise.resolve({ ...reply, data: content }));
}
