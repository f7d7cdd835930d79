import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";

export type Alert = Schemas["Alert"];
export type NewAlert = Schemas["NewAlert"];

const ALERTS = "/api/v2/clients/{clientId}/alerts";
const ALERT = "/api/v2/clients/{clientId}/alerts/{alertId}";

/** Newest first. */
export function useAlerts(clientId: number) {
  return useQuery({
    queryKey: useQueryKeys().alerts(),
    queryFn: ({ signal }) => unwrap(api.GET(ALERTS, { params: { path: { clientId } }, signal })),
  });
}

/** It is pending until the list shows it. */
function useAlertWrite<Input = void>(write: (input: Input) => Promise<unknown>) {
  const client = useQueryClient();
  const keys = useQueryKeys();
  return useMutation({ mutationFn: write, onSettled: () => refresh(client, keys.alerts()) });
}

export function useCreateAlert(clientId: number) {
  return useAlertWrite((body: NewAlert) =>
    unwrap(api.POST(ALERTS, { params: { path: { clientId } }, body })),
  );
}

export function useChangeAlert(clientId: number, alertId: number) {
  const params = { path: { clientId, alertId } };
  return useAlertWrite((body: Schemas["AlertChange"]) => unwrap(api.PATCH(ALERT, { params, body })));
}

export function useDeleteAlert(clientId: number, alertId: number) {
  return useAlertWrite(() => unwrap(api.DELETE(ALERT, { params: { path: { clientId, alertId } } })));
}
