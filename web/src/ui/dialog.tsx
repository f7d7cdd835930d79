import { IconX } from "@tabler/icons-react";
import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import { classNames } from "@/lib/class-names";
import styles from "./dialog.module.css";
import { useModal } from "./use-modal";

interface Props {
  title: string;
  /** Makes room for a table. */
  wide?: boolean;
  /** For a dialog that Back itself may open, while the history is still moving. */
  ignoresBack?: boolean;
  onClose(): void;
  children: ReactNode;
}

/** Modal for as long as it is mounted; a sheet at the bottom of a phone. */
export function Dialog({ title, wide = false, ignoresBack = false, onClose, children }: Props) {
  const { t } = useTranslation();
  const titleId = useId();
  const ref = useModal(ignoresBack ? undefined : onClose);

  return (
    <dialog
      ref={ref}
      className={classNames(styles.dialog, wide && styles.wide)}
      aria-labelledby={titleId}
      onCancel={onClose}
    >
      <div className={styles.head}>
        <h2 id={titleId}>{title}</h2>
        <button type="button" className={styles.close} aria-label={t("action::close")} onClick={onClose}>
          <IconX size={20} aria-hidden />
        </button>
      </div>
      {children}
    </dialog>
  );
}
