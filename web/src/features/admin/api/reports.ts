import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { usePagedList } from "@/ui/console/use-paged-list";

export const useReports = (status: Schemas["ReportStatus"]) =>
  usePagedList(["adminReports", status], (paging, signal) =>
    unwrap(api.GET("/api/admin/reports", { params: { query: { status, ...paging } }, signal })),
  );

export const decideOnReport = (reportId: number, body: Schemas["ReportDecision"]) =>
  unwrap(api.POST("/api/admin/reports/{reportId}", { params: { path: { reportId } }, body }));
