import { useLayoutEffect, useRef } from "react";

/** The ref of a `<dialog>` that is modal for as long as it is mounted. */
export function useModal() {
  const ref = useRef<HTMLDialogElement>(null);

  // Closing before React removes the element is what gives the focus back to the opener.
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return ref;
}
