import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { useUser } from "@/features/account/api/use-user";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { deviceOfLogin } from "./login-device";
import type { PushTopic } from "./models";
import { browserTraits, pushObstacle } from "./push-support";

export type Push = ReturnType<typeof usePush>;

/** This device's notifications. They are checked, and mended, whenever the tab comes back into view. */
export function usePush() {
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  const userId = useUser()?.user_id ?? null;
  const obstacle = pushObstacle(browserTraits());
  const device = deviceOfLogin(keys.loginId, userId);
  const isKnown = keys.loginId === null || userId !== null;
  const [awaited, setAwaited] = useState<PushTopic[] | null>(null);

  const check = useQuery({
    queryKey: keys.push(),
    queryFn: () => device.check(),
    enabled: obstacle === null && isKnown,
  });

  const change = useMutation({
    // Quick presses reach the server in their order.
    scope: { id: "push" },
    async mutationFn({ topics, asking }: { topics: PushTopic[]; asking?: Promise<unknown> }) {
      await asking;
      return device.choose(topics);
    },
    async onSuccess(state) {
      await queryClient.cancelQueries({ queryKey: keys.push() });
      queryClient.setQueryData(keys.push(), state);
    },
  });

  return {
    obstacle,
    /** Undefined until the first check has ended. */
    state: check.data,
    isChecking: obstacle === null && check.isPending,
    /** The topics that are being saved. */
    awaited,
    failure: change.error ?? (check.data ? null : check.error),
    /** To be called within a tap, outside of which a browser does not ask for the permission. */
    choose(topics: PushTopic[]) {
      const mustAsk = topics.length > 0 && Notification.permission === "default";
      const asking = mustAsk ? Notification.requestPermission() : undefined;
      setAwaited(topics);
      change.mutate({ topics, asking }, { onSettled: () => setAwaited(null) });
    },
  };
}
