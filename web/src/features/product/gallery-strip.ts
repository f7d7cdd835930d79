import { type UIEvent, useCallback, useRef, useState } from "react";

export type Strip = ReturnType<typeof useStrip>;

/** The pictures lie in a strip that the browser scrolls and snaps, so swiping needs no code. */
export function useStrip(total: number) {
  const ref = useRef<HTMLElement>(null);
  const [current, setCurrent] = useState(0);

  const show = useCallback(
    (index: number) => ref.current?.scrollTo({ left: ((index + total) % total) * ref.current.clientWidth }),
    [total],
  );
  const onScroll = ({ currentTarget }: UIEvent) =>
    setCurrent(Math.round(currentTarget.scrollLeft / currentTarget.clientWidth));

  return { ref, current, show, onScroll };
}
