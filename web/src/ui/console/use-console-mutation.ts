import { useMutation, useQueryClient } from "@tanstack/react-query";
import { refresh } from "@/lib/api/query-client";

/** The key of a query that any change made in a console may put out of date. */
export const consoleKey = (...parts: unknown[]) => ["console", ...parts];

/** A change, after which the lists and counts in view are read again: a refusal often means that they are stale. */
export function useConsoleMutation<Result, Input = void>(
  change: (input: Input) => Promise<Result>,
  onSuccess?: (result: Result, input: Input) => void,
) {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (input: Input) => change(input),
    onSuccess,
    onSettled: () => void refresh(client, consoleKey()),
  });
}
