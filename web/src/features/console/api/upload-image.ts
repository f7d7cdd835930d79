import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";

export const uploadImage = (file: File) =>
  unwrap(
    api.POST("/api/images", {
      headers: { "Content-Type": "application/octet-stream" },
      body: file,
      bodySerializer: () => file,
    }),
  );
