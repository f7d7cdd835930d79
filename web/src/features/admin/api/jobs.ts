import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useLoadedList } from "@/ui/console/table/use-loaded-list";

export const useFailingJobs = () =>
  useLoadedList(
    ["adminJobs"],
    (query, signal) => unwrap(api.GET("/api/admin/jobs", { params: { query }, signal })),
    { live: true },
  );

export const retryJob = (jobId: number) =>
  unwrap(api.POST("/api/admin/jobs/{jobId}/retry", { params: { path: { jobId } } }));

export const retryAllJobs = () => unwrap(api.POST("/api/admin/jobs/retry"));

export const dismissJob = (jobId: number) =>
  unwrap(api.DELETE("/api/admin/jobs/{jobId}", { params: { path: { jobId } } }));
