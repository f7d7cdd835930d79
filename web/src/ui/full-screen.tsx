import { IconArrowLeft, IconX } from "@tabler/icons-react";
import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import styles from "./full-screen.module.css";
import { useModal } from "./use-modal";

interface Props {
  title: string;
  onClose(): void;
  /** Adds a button that leads to the level above, as the browser's Back then does. */
  onBack?(): void;
  children: ReactNode;
}

/** A modal that takes the whole screen for as long as it is mounted. */
export function FullScreen({ title, onClose, onBack, children }: Props) {
  const { t } = useTranslation();
  const titleId = useId();
  const ref = useModal(onBack ?? onClose);

  return (
    <dialog ref={ref} className={styles.screen} aria-labelledby={titleId} onCancel={onClose}>
      <div className={styles.head}>
        {onBack && (
          <button type="button" aria-label={t("action::back")} onClick={onBack}>
            <IconArrowLeft size={22} aria-hidden />
          </button>
        )}
        <h2 id={titleId}>{title}</h2>
        <button type="button" aria-label={t("action::close")} onClick={onClose}>
          <IconX size={22} aria-hidden />
        </button>
      </div>
      <div className={styles.body}>{children}</div>
    </dialog>
  );
}
