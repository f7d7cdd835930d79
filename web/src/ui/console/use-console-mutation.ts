import { useMutation, useQueryClient } from "@tanstack/react-query";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";

/** A change, after which the lists and counts in view are read again: a refusal often means that they are stale. */
export function useConsoleMutation<Result, Input = void>(
  change: (input: Input) => Promise<Result>,
  onSuccess?: (result: Result, input: Input) => void,
) {
  const client = useQueryClient();
  const keys = useQueryKeys();
  return useMutation({
    mutationFn: (input: Input) => change(input),
    onSuccess,
    onSettled: () => void refresh(client, keys.console()),
  });
}
