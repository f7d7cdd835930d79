import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { useLoadedList } from "@/ui/console/table/use-loaded-list";

export const usePendingDocuments = () =>
  useLoadedList(["adminDocuments"], (query, signal) =>
    unwrap(api.GET("/api/admin/documents", { params: { query }, signal })),
  );

export const requestDocumentFile = (documentId: number) =>
  api.GET("/api/v2/documents/{documentId}", { params: { path: { documentId } }, parseAs: "blob" });

export const reviewDocument = (documentId: number, body: Schemas["Review"]) =>
  unwrap(api.POST("/api/admin/documents/{documentId}/review", { params: { path: { documentId } }, body }));
