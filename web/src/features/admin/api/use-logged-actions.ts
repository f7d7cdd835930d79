import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useLoadedList } from "@/ui/console/table/use-loaded-list";

export const useLoggedActions = (filter: {
  actorId?: number;
  clientId?: number;
  productId?: number;
  isAccess?: boolean;
}) =>
  useLoadedList(["adminActions", filter], (paging, signal) =>
    unwrap(api.GET("/api/admin/actions", { params: { query: { ...filter, ...paging } }, signal })),
  );
