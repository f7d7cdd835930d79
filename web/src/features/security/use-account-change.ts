import { useMutation, useQueryClient } from "@tanstack/react-query";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";

/** A change after which the client's record, his second factors and his sessions are read again. */
export function useAccountChange<Result, Input = void>(
  change: (input: Input) => Promise<Result>,
  onSuccess?: (result: Result) => void,
) {
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  return useMutation({
    mutationFn: (input: Input) => change(input),
    onSuccess,
    onSettled: () => refresh(queryClient, keys.client()),
    // The answer may hold recovery codes.
    gcTime: 0,
  });
}
