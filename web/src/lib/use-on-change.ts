import { useEffect, useEffectEvent, useRef, useState } from "react";
import { systemClock } from "./clock";
import { Throttle } from "./throttle";

/** Runs `task` after `value` changes, resting `restMs` between runs. The first value is not a change. */
export function useOnChange(value: unknown, restMs: number, task: () => Promise<void> | void): void {
  const run = useEffectEvent(task);
  const [throttle] = useState(() => new Throttle(systemClock, restMs, () => run()));
  const seen = useRef(value);

  useEffect(() => {
    if (Object.is(seen.current, value)) return;
    seen.current = value;
    throttle.request();
  }, [value, throttle]);

  useEffect(() => () => throttle.cancel(), [throttle]);
}
