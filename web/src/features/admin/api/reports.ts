import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { useLoadedList } from "@/ui/console/table/use-loaded-list";

export const useReports = (status: Schemas["ReportStatus"]) =>
  useLoadedList(["adminReports", status], (paging, signal) =>
    unwrap(api.GET("/api/admin/reports", { params: { query: { status, ...paging } }, signal })),
  );

export const decideOnReport = (reportId: number, body: Schemas["ReportDecision"]) =>
  unwrap(api.POST("/api/admin/reports/{reportId}", { params: { path: { reportId } }, body }));
