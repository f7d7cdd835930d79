import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { refreshedEvery } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import type { EngineFigures } from "../models";

const PERIOD_MS = 2000;
export const KEPT_SAMPLES = 60;

/** The readings taken since the page opened, oldest first. */
export function useEngineReadings() {
  return useQuery({
    queryKey: useQueryKeys().engine(),
    async queryFn({ client, queryKey, signal }): Promise<EngineFigures[]> {
      const reading = await unwrap(api.GET("/api/admin/engine", { signal }));
      return [...(client.getQueryData<EngineFigures[]>(queryKey) ?? []).slice(-KEPT_SAMPLES), reading];
    },
    gcTime: 0,
    retry: false,
    ...refreshedEvery(PERIOD_MS),
  });
}
