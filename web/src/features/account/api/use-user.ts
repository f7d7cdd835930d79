import { queryOptions, useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { bodyOf } from "@/lib/api/envelope";
import type { User } from "@/lib/api/models";
import type { QueryKeys } from "@/lib/api/query-keys";
import { useQueryKeys } from "@/lib/api/use-query-keys";

const fetchUser = (signal?: AbortSignal): Promise<User> =>
  bodyOf(api.GET("/identity/connect/userinfo", { signal }));

export const userQuery = (keys: QueryKeys) =>
  queryOptions({ queryKey: keys.user(), queryFn: ({ signal }) => fetchUser(signal) });

export function useUserQuery() {
  const keys = useQueryKeys();

  return useQuery({
    ...userQuery(keys),
    enabled: keys.loginId !== null,
    // Every card of a page asks who the user is, and must not each set off a call as it appears.
    refetchOnMount: false,
  });
}

/** Undefined for a visitor, and until the server has answered. */
export const useUser = (): User | undefined => useUserQuery().data;
