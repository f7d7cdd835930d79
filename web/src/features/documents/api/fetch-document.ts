import { api } from "@/lib/api/client";
import { ApiError } from "@/lib/api/envelope";
import type { ClientDocument } from "@/lib/api/models";

export async function fetchDocument({
  id,
  fileName,
}: ClientDocument): Promise<{ name: string; content: Blob }> {
  const { data, error, response } = await api.GET("/api/v2/documents/{documentId}", {
    params: { path: { documentId: id } },
    parseAs: "blob",
  });
  if (!data) throw new ApiError(response.status, error);
  const sentName = /filename\*=UTF-8''([^;]+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  return { name: sentName ? decodeURIComponent(sentName) : fileName, content: data };
}
