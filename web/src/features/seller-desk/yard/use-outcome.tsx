import { useCallback, useState } from "react";
import { Callout } from "@/ui/callout";

/** Tells how an action on a list went. It takes the focus, since the button that had it leaves with its rows. */
export function useOutcome() {
  const [last, setLast] = useState<{ done: string; refused?: string; turn: number }>();
  const focus = useCallback((box: HTMLElement | null) => box?.focus(), []);
  return {
    tell: (done: string, refused?: string) => setLast({ done, refused, turn: (last?.turn ?? 0) + 1 }),
    outcome: last && (
      <div key={last.turn} ref={focus} tabIndex={-1}>
        <Callout tone={last.refused ? "warning" : "good"} role="status">
          {last.done} {last.refused}
        </Callout>
      </div>
    ),
  };
}
