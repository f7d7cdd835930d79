import { usePagedList } from "@/features/console/use-paged-list";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";

export const useStatement = () =>
  usePagedList(
    ["statement"],
    async (query, signal) => {
      const { balance, entries } = await unwrap(
        api.GET("/api/seller/statement", { params: { query }, signal }),
      );
      return { ...entries, balance };
    },
    { live: true },
  );

export const requestStatementFile = (culture: string) =>
  api.GET("/api/seller/statement.csv", { params: { query: { culture } }, parseAs: "blob" });
