import { IconChevronDown } from "@tabler/icons-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import styles from "./menu.module.css";
import { useSlideIn } from "./use-slide-in";

interface Props {
  label: ReactNode;
  /** Opens as wide as the nearest positioned ancestor, and leaves its content's look to the content. */
  wide?: boolean;
  children: ReactNode;
}

/** A button that discloses links and buttons, which Tab walks through. Using one of them closes it. */
export function Menu({ label, wide = false, children }: Props) {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const trigger = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!open) return;
    const closeIfOutside = ({ target }: Event) => {
      if (target instanceof Node && !root.current?.contains(target)) setOpen(false);
    };
    const closeIfChosen = ({ target }: Event) => {
      const control = target instanceof Element ? target.closest("a, button") : null;
      if (control && control !== trigger.current) setOpen(false);
    };
    const closeOnEscape = ({ key }: KeyboardEvent) => {
      if (key !== "Escape") return;
      setOpen(false);
      trigger.current?.focus();
    };
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener("pointerdown", closeIfOutside, { signal });
    document.addEventListener("focusin", closeIfOutside, { signal });
    document.addEventListener("click", closeIfChosen, { signal });
    document.addEventListener("keydown", closeOnEscape, { signal });
    return () => listening.abort();
  }, [open]);

  return (
    <div ref={root} className={wide ? styles.wideMenu : styles.menu}>
      <button
        ref={trigger}
        type="button"
        className={styles.trigger}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {label}
        <IconChevronDown size={16} aria-hidden />
      </button>
      {open && <Popover className={wide ? styles.panel : styles.popover}>{children}</Popover>}
    </div>
  );
}

function Popover({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <div ref={useSlideIn<HTMLDivElement>(-6)} className={className}>
      {children}
    </div>
  );
}
