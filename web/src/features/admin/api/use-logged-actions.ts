import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { usePagedList } from "@/ui/console/use-paged-list";

export const useLoggedActions = (filter: {
  actorId?: number;
  clientId?: number;
  productId?: number;
  isAccess?: boolean;
}) =>
  usePagedList(
    ["adminActions", filter],
    (paging, signal) =>
      unwrap(api.GET("/api/admin/actions", { params: { query: { ...filter, ...paging } }, signal })),
    { take: 50 },
  );
