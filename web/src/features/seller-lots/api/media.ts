import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { rawBody } from "./raw-body";

const LONGEST_NAME = 200;
const NAMES_A_CALL = 2000;

export const addPhoto = (productId: number, file: File) =>
  unwrap(
    api.POST("/api/seller/products/{productId}/images", {
      params: { path: { productId } },
      ...rawBody(file),
    }),
  );

export const orderPhotos = (productId: number, imageIds: number[]) =>
  unwrap(
    api.PUT("/api/seller/products/{productId}/images", {
      params: { path: { productId } },
      body: { imageIds },
    }),
  );

export const removePhoto = (productId: number, imageId: number) =>
  unwrap(
    api.DELETE("/api/seller/products/{productId}/images/{imageId}", {
      params: { path: { productId, imageId } },
    }),
  );

export const addAttachment = (productId: number, file: File) =>
  unwrap(
    api.POST("/api/seller/products/{productId}/attachments", {
      params: { path: { productId }, query: { fileName: file.name.slice(-LONGEST_NAME) } },
      ...rawBody(file),
    }),
  );

export const removeAttachment = (productId: number, attachmentId: number) =>
  unwrap(
    api.DELETE("/api/seller/products/{productId}/attachments/{attachmentId}", {
      params: { path: { productId, attachmentId } },
    }),
  );

export async function matchPhotos(names: string[]) {
  const matches = [];
  for (let start = 0; start < names.length; start += NAMES_A_CALL) {
    const body = { fileNames: names.slice(start, start + NAMES_A_CALL) };
    matches.push(...(await unwrap(api.POST("/api/seller/photo-matches", { body }))));
  }
  return matches;
}
