import { useEffect, useEffectEvent, useRef } from "react";

/** Calls `onElapsed` once `durationMs` have passed, not counting the time spent paused. */
export function usePausableTimeout(durationMs: number, paused: boolean, onElapsed: () => void): void {
  const leftMs = useRef(durationMs);
  const elapse = useEffectEvent(onElapsed);

  useEffect(() => {
    if (paused) return;
    const startedAtMs = performance.now();
    const timeout = setTimeout(() => elapse(), leftMs.current);
    return () => {
      clearTimeout(timeout);
      leftMs.current -= performance.now() - startedAtMs;
    };
  }, [paused]);
}
