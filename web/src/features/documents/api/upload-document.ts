import { api } from "@/lib/api/client";
import { ApiError, unwrap } from "@/lib/api/envelope";

const LARGEST_BYTES = 10 * 2 ** 20;
const LONGEST_NAME = 255;

/** The server judges the format, by the content. The size is judged here, to spare a long upload in vain. */
export async function uploadDocument(clientId: number, typeId: number, file: File) {
  if (file.size > LARGEST_BYTES) throw new ApiError(413, { errorCode: "too_large" });
  return unwrap(
    api.PUT("/api/v2/clients/{clientId}/documents/{typeId}", {
      params: { path: { clientId, typeId }, query: { fileName: file.name.slice(-LONGEST_NAME) } },
      headers: { "Content-Type": "application/octet-stream" },
      body: file,
      bodySerializer: () => file,
    }),
  );
}
