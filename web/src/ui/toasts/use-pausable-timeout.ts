import { useEffect, useEffectEvent, useRef } from "react";

/**
 * Calls `onElapsed` once `durationMs` have passed, not counting the time spent paused.
 * The time starts again whenever `subject` changes.
 */
export function usePausableTimeout(
  subject: unknown,
  durationMs: number,
  paused: boolean,
  onElapsed: () => void,
): void {
  const spent = useRef({ subject, ms: 0 });
  const elapse = useEffectEvent(onElapsed);

  useEffect(() => {
    if (spent.current.subject !== subject) spent.current = { subject, ms: 0 };
    if (paused) return;
    const startedAtMs = performance.now();
    const timeout = setTimeout(() => elapse(), durationMs - spent.current.ms);
    return () => {
      clearTimeout(timeout);
      spent.current.ms += performance.now() - startedAtMs;
    };
  }, [subject, durationMs, paused]);
}
