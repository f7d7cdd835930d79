import { IconX } from "@tabler/icons-react";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { Dialog } from "../../dialog";
import { useWideScreen } from "../../use-narrow-screen";
import styles from "./table.module.css";

interface Props {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** One row's details: beside the list where both fit, and otherwise a sheet that Back closes. */
export function DetailsPanel(props: Props) {
  return useWideScreen() ? <SidePanel {...props} /> : <Dialog {...props} />;
}

function SidePanel({ title, onClose, children }: Props) {
  const { t } = useTranslation();
  const titleId = useId();
  const panel = useRef<HTMLElement>(null);

  // The panel comes after every row, so the keyboard is taken there, and brought back to the row.
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const element = panel.current;
    element?.focus({ preventScroll: true });
    return () => {
      if (opener instanceof HTMLElement && element?.contains(document.activeElement))
        opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <section
      ref={panel}
      className={styles.panel}
      tabIndex={-1}
      aria-labelledby={titleId}
      onKeyDown={({ key, target }) => {
        if (key === "Escape" && target instanceof Element && !target.closest("dialog")) onClose();
      }}
    >
      <div className={styles.panelHead}>
        <h2 id={titleId}>{title}</h2>
        <button type="button" className={styles.close} aria-label={t("action::close")} onClick={onClose}>
          <IconX size={20} aria-hidden />
        </button>
      </div>
      {children}
    </section>
  );
}
