import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { useQueryKeys } from "@/lib/api/use-query-keys";

export type Factors = Schemas["SecondFactors"];

const ofClient = (clientId: number) => ({ params: { path: { clientId } } });

export function useFactors(clientId: number) {
  return useQuery({
    queryKey: useQueryKeys().client("secondFactors"),
    queryFn: ({ signal }) =>
      unwrap(api.GET("/api/v2/clients/{clientId}/second-factors", { ...ofClient(clientId), signal })),
  });
}

export const beginEnrolment = (clientId: number, kind: "passkey" | "totp") =>
  unwrap(
    api.GET("/api/v2/clients/{clientId}/second-factors/new", {
      params: { path: { clientId }, query: { kind } },
    }),
  );

export const addFactor = (clientId: number, body: Schemas["EnrolmentAnswer"]) =>
  unwrap(api.POST("/api/v2/clients/{clientId}/second-factors", { ...ofClient(clientId), body }));

export const removeFactor = (clientId: number, factorId: number) =>
  unwrap(
    api.DELETE("/api/v2/clients/{clientId}/second-factors/{factorId}", {
      params: { path: { clientId, factorId } },
    }),
  );

export const renewRecoveryCodes = (clientId: number) =>
  unwrap(api.POST("/api/v2/clients/{clientId}/recovery-codes", ofClient(clientId)));

export const confirmSession = (clientId: number, body: Schemas["Proof"]) =>
  unwrap(api.POST("/api/v2/clients/{clientId}/confirm", { ...ofClient(clientId), body }));
