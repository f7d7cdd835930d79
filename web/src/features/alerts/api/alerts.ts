import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { ApiError, unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useFormats } from "@/lib/i18n/use-formats";

export type Alert = Schemas["Alert"];
export type NewAlert = Schemas["NewAlert"];

const ALERTS = "/api/v2/clients/{clientId}/alerts";
const ALERT = "/api/v2/clients/{clientId}/alerts/{alertId}";

const fetchAlerts = (clientId: number, signal?: AbortSignal) =>
  unwrap(api.GET(ALERTS, { params: { path: { clientId } }, signal }));

export async function fetchAlert(clientId: number, alertId: number): Promise<Alert> {
  const alert = (await fetchAlerts(clientId)).find(({ id }) => id === alertId);
  if (!alert) throw new ApiError(404, { errorCode: "not_found" });
  return alert;
}

/** Gives the client's alerts, newest first. */
export function useAlerts(clientId: number) {
  return useQuery({
    queryKey: useQueryKeys().alerts(),
    queryFn: ({ signal }) => fetchAlerts(clientId, signal),
  });
}

/** The write stays pending until the list shows its result. */
export function useAlertWrite<Input = void>(write: (input: Input) => Promise<unknown>) {
  const client = useQueryClient();
  const keys = useQueryKeys();
  return useMutation({ mutationFn: write, onSettled: () => refresh(client, keys.alerts()) });
}

export function useCreateAlert(clientId: number) {
  // The words of an alert are understood in the language that they were typed in.
  const { culture } = useFormats();
  return useAlertWrite((body: NewAlert) =>
    unwrap(api.POST(ALERTS, { params: { path: { clientId }, query: { culture } }, body })),
  );
}

export const changeAlert = (clientId: number, alertId: number, body: Schemas["AlertChange"]) =>
  unwrap(api.PATCH(ALERT, { params: { path: { clientId, alertId } }, body }));

export function useDeleteAlert(clientId: number, alertId: number) {
  return useAlertWrite(() => unwrap(api.DELETE(ALERT, { params: { path: { clientId, alertId } } })));
}
