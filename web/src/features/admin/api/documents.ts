import type { Schemas } from "@/features/console/api/schemas";
import { usePagedList } from "@/features/console/use-paged-list";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";

export const usePendingDocuments = () =>
  usePagedList(["adminDocuments"], (query, signal) =>
    unwrap(api.GET("/api/admin/documents", { params: { query }, signal })),
  );

export const requestDocumentFile = (documentId: number) =>
  api.GET("/api/v2/documents/{documentId}", { params: { path: { documentId } }, parseAs: "blob" });

export const reviewDocument = (documentId: number, body: Schemas["Review"]) =>
  unwrap(api.POST("/api/admin/documents/{documentId}/review", { params: { path: { documentId } }, body }));
