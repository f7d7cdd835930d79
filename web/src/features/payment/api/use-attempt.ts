import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api } from "@/lib/api/client";
import { errorCode, unwrap } from "@/lib/api/envelope";
import type { AttemptStatus } from "@/lib/api/models";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";

const PATH = "/api/v2/payment/attempts/{reference}";
const EAGER_POLL_MS = 1000;
const PATIENT_POLL_MS = 5000;
const INQUIRE_AFTER_MS = 4000;

const isUndecided = (status: AttemptStatus | undefined) => status === "open" || status === "pending";

/** Follows a card attempt in the server's own record, and has the provider asked once if no news comes. */
export function useAttempt(reference: string) {
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  const [inquired, setInquired] = useState(false);
  const query = useQuery({
    queryKey: keys.cardAttempt(reference),
    queryFn: ({ signal }) => unwrap(api.GET(PATH, { params: { path: { reference } }, signal })),
    // Any other status can still turn into a success, as a notification may come late.
    refetchInterval({ state }) {
      if (state.data?.status === "accepted" || errorCode(state.error) === "not_found") return false;
      return isUndecided(state.data?.status) && !inquired ? EAGER_POLL_MS : PATIENT_POLL_MS;
    },
  });
  const mustInquire = isUndecided(query.data?.status) && !inquired;

  useEffect(() => {
    if (!mustInquire) return;
    const timer = setTimeout(async () => {
      // Should this fail, polling goes on.
      await api.POST(PATH, { params: { path: { reference } } }).catch(() => undefined);
      await refresh(queryClient, keys.cardAttempt(reference));
      setInquired(true);
    }, INQUIRE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [mustInquire, queryClient, keys, reference]);

  return { query, inquired };
}
