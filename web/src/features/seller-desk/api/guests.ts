import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { usePagedList } from "@/ui/console/use-paged-list";

export const useGuests = () =>
  usePagedList(["guests"], (query, signal) =>
    unwrap(api.GET("/api/seller/guests", { params: { query }, signal })),
  );

export const inviteGuests = (emails: string[]) =>
  unwrap(api.POST("/api/seller/guests", { body: { emails } }));

export const removeGuest = (email: string) =>
  unwrap(api.DELETE("/api/seller/guests", { params: { query: { email } } }));
