import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useLoadedList } from "@/ui/console/table/use-loaded-list";

export const useGuests = () =>
  useLoadedList(["guests"], (query, signal) =>
    unwrap(api.GET("/api/seller/guests", { params: { query }, signal })),
  );

export const inviteGuests = (emails: string[]) =>
  unwrap(api.POST("/api/seller/guests", { body: { emails } }));

export const removeGuest = (email: string) =>
  unwrap(api.DELETE("/api/seller/guests", { params: { query: { email } } }));
