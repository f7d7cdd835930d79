import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useLoadedList } from "@/ui/console/table/use-loaded-list";

export const useFlags = (reviewed: boolean) =>
  useLoadedList(
    ["adminFlags", reviewed],
    (paging, signal) =>
      unwrap(api.GET("/api/admin/flags", { params: { query: { reviewed, ...paging } }, signal })),
    { live: !reviewed },
  );

export const reviewFlag = (flagId: number, note: string) =>
  unwrap(
    api.POST("/api/admin/flags/{flagId}/review", {
      params: { path: { flagId } },
      body: { note: note || null },
    }),
  );
