import { useQuery } from "@tanstack/react-query";
import { anonymousApi } from "@/lib/api/anonymous-client";
import { unwrap } from "@/lib/api/envelope";
import { refreshedEvery } from "@/lib/api/query-client";

/** Whoever opens the mailbox is waiting for a mail. */
const REFRESH_MS = 3000;

export function useDemoMails() {
  return useQuery({
    queryKey: ["demo-mails"],
    queryFn: ({ signal }) => unwrap(anonymousApi.GET("/api/demo/mails", { signal })),
    ...refreshedEvery(REFRESH_MS),
  });
}
