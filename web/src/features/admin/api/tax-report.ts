import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";

export const useTaxReport = (year: number) =>
  useQuery({
    queryKey: useQueryKeys().console("adminTaxReport", year),
    queryFn: ({ signal }) =>
      unwrap(api.GET("/api/admin/dac7/{year}", { params: { path: { year } }, signal })),
  });

export const requestTaxFile = (year: number) =>
  api.GET("/api/admin/dac7/{year}/file", { params: { path: { year } }, parseAs: "blob" });
