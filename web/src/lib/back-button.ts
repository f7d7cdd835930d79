import { useEffectEvent, useLayoutEffect } from "react";
import { flushSync } from "react-dom";

// While a sheet is open, the history holds a marked copy of the page's entry, which Back then leaves in
// the page's place. The router never learns of the copy. Closing the sheet otherwise leaves the copy there,
// since going back is asynchronous and would race with a link in the sheet: the next page takes its place,
// or Back skips it.

type EntryState = { idx?: number; isCopy?: boolean } | null;

/** What Back does before it leaves the page. The last one comes first. */
const handlers: (() => void)[] = [];
let addCopy = () => {};

export function startBackButton(): void {
  const push = history.pushState.bind(history);
  const replace = history.replaceState.bind(history);
  const read = (): { state: EntryState; url: string } => ({ state: history.state, url: location.href });
  let shown = read();

  addCopy = () => {
    if (handlers.length > 0 && !history.state?.isCopy) push({ ...history.state, isCopy: true }, "");
    shown = read();
  };
  history.pushState = (state, unused, url) => {
    (history.state?.isCopy ? replace : push)(state, unused, url);
    addCopy();
  };
  history.replaceState = (state, unused, url) => {
    replace(history.state?.isCopy ? { ...state, isCopy: true } : state, unused, url);
    shown = read();
  };

  function onMove(event: Event) {
    const left = shown;
    shown = read();
    // The router numbers its entries, and a copy has the number of its page.
    if (left.state?.idx !== shown.state?.idx || !(left.state?.isCopy || shown.state?.isCopy)) return;
    event.stopImmediatePropagation();
    // The router may have replaced the address since the copy was made.
    replace({ ...left.state, isCopy: shown.state?.isCopy }, "", left.url);
    shown = read();
    if (!left.state?.isCopy) return;

    const handler = handlers.at(-1);
    if (!handler) return history.back();
    flushSync(handler);
    // A new copy would not do: browsers skip an entry that was added without a touch of the page.
    if (handlers.length > 0) history.forward();
  }
  addEventListener("popstate", onMove, { capture: true });
}

/** For as long as `onBack` is given, the browser's Back calls it instead of leaving the page. */
export function useBackButton(onBack: (() => void) | undefined): void {
  const handle = useEffectEvent(() => onBack?.());
  const isActive = onBack !== undefined;

  useLayoutEffect(() => {
    if (!isActive) return;
    const handler = () => handle();
    handlers.push(handler);
    addCopy();
    return () => void handlers.splice(handlers.indexOf(handler), 1);
  }, [isActive]);
}
