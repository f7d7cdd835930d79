import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { useLoadedList } from "@/ui/console/table/use-loaded-list";
import type { Actor } from "../actor";

export const useDeposits = (actor: Actor, toDo: boolean) =>
  useLoadedList(
    ["deposits", actor, toDo],
    (paging, signal) =>
      unwrap(api.GET(`/api/${actor}/deposits`, { params: { query: { ...paging, toDo } }, signal })),
    { live: true },
  );

export const recordDeposit = (
  actor: Actor,
  { productId, id }: Schemas["DepositView"],
  step: Schemas["DepositStep"],
) =>
  unwrap(
    api.POST(`/api/${actor}/products/{productId}/deposits/{depositId}`, {
      params: { path: { productId, depositId: id } },
      body: { step },
    }),
  );
