import { useLayoutEffect, useRef } from "react";
import { useBackButton } from "@/lib/back-button";

/** The ref of a `<dialog>` that is modal for as long as it is mounted. The browser's Back calls `onBack`. */
export function useModal(onBack: (() => void) | undefined) {
  const ref = useRef<HTMLDialogElement>(null);
  useBackButton(onBack);

  // Closing before React removes the element is what gives the focus back to the opener.
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return ref;
}
