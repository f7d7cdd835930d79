import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { usePagedList } from "@/ui/console/use-paged-list";

export const useDeposits = (toDo: boolean) =>
  usePagedList(
    ["deposits", toDo],
    (paging, signal) =>
      unwrap(api.GET("/api/seller/deposits", { params: { query: { ...paging, toDo } }, signal })),
    { live: true },
  );

export const recordDeposit = ({ productId, id }: Schemas["DepositView"], step: Schemas["DepositStep"]) =>
  unwrap(
    api.POST("/api/seller/products/{productId}/deposits/{depositId}", {
      params: { path: { productId, depositId: id } },
      body: { step },
    }),
  );
