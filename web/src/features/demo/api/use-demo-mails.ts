import { useQuery } from "@tanstack/react-query";
import { anonymousApi } from "@/lib/api/anonymous-client";
import { unwrap } from "@/lib/api/envelope";
import { refreshedEvery } from "@/lib/api/query-client";
import { publicKeys } from "@/lib/api/query-keys";

/** Whoever opens the mailbox is waiting for a mail. */
const REFRESH_MS = 3000;

export function useDemoMails() {
  return useQuery({
    queryKey: publicKeys.demoMails(),
    queryFn: ({ signal }) => unwrap(anonymousApi.GET("/api/demo/mails", { signal })),
    ...refreshedEvery(REFRESH_MS),
  });
}
