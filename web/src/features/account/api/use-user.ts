import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { bodyOf } from "@/lib/api/envelope";
import type { User } from "@/lib/api/models";
import { useLoginId } from "@/lib/session/use-login-id";

const fetchUser = (signal?: AbortSignal): Promise<User> =>
  bodyOf(api.GET("/identity/connect/userinfo", { signal }));

export const userQuery = (loginId: number | null) => ({
  queryKey: ["user", loginId],
  queryFn: ({ signal }: { signal: AbortSignal }) => fetchUser(signal),
});

export function useUserQuery() {
  const loginId = useLoginId();
  return useQuery({
    ...userQuery(loginId),
    enabled: loginId !== null,
    // Every card of a page asks who the user is, and must not each set off a call as it appears.
    refetchOnMount: false,
  });
}

/** Undefined for a visitor, and until the server has answered. */
export const useUser = (): User | undefined => useUserQuery().data;
