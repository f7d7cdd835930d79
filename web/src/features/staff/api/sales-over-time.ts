import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { useQueryKeys } from "@/lib/api/use-query-keys";

export const STEPS = ["week", "day", "month"] as const;

export type Step = (typeof STEPS)[number];
export type SalesPoint = Schemas["SalesPoint"];

export const useSalesOverTime = (of: "seller" | "admin", step: Step) =>
  useQuery({
    queryKey: useQueryKeys().console("salesOverTime", of, step),
    queryFn: ({ signal }) =>
      unwrap(api.GET(`/api/${of}/sales-over-time`, { params: { query: { step } }, signal })),
  });
