import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useLoadedList } from "@/ui/console/table/use-loaded-list";

export const useStatement = () =>
  useLoadedList(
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
