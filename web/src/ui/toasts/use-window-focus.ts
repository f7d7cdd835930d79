import { useEffect, useState } from "react";

export function useWindowFocus(): boolean {
  const [focused, setFocused] = useState(() => document.hasFocus());

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener("focus", () => setFocused(true), { signal });
    window.addEventListener("blur", () => setFocused(false), { signal });
    return () => listening.abort();
  }, []);

  return focused;
}
