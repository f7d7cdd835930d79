import { api } from "./client";
import { unwrap } from "./envelope";

export const uploadImage = (file: File) =>
  unwrap(
    api.POST("/api/images", {
      headers: { "Content-Type": "application/octet-stream" },
      body: file,
      bodySerializer: () => file,
    }),
  );
