import { IconX } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { classNames } from "@/lib/class-names";
import { useObservable } from "@/lib/observable";
import { Picture } from "../picture";
import { Price } from "../price";
import { toneClass } from "../tones";
import { useSlideIn } from "../use-slide-in";
import styles from "./toast-stack.module.css";
import { dismissToast, type Toast, toasts } from "./toast-store";
import { usePausableTimeout } from "./use-pausable-timeout";
import { useWindowFocus } from "./use-window-focus";

const LIFE_MS = 10_000;
/** The others wait their turn, and their time starts only then. */
const MOST_VISIBLE = 3;

export function ToastStack() {
  const { t } = useTranslation();
  const visible = useObservable(toasts).slice(0, MOST_VISIBLE);
  const windowFocused = useWindowFocus();
  return (
    <section className={styles.stack} aria-label={t("notice::region")} aria-live="polite">
      {visible.map((toast) => (
        <ToastCard key={toast.id} toast={toast} unattended={!windowFocused} />
      ))}
    </section>
  );
}

function ToastCard({ toast, unattended }: { toast: Toast; unattended: boolean }) {
  const { t } = useTranslation();
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);
  const dismiss = () => dismissToast(toast.topic);
  usePausableTimeout(LIFE_MS, unattended || hovered || focused, dismiss);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: these only pause the timeout, for the controls inside
    <div
      ref={useSlideIn<HTMLDivElement>(-12)}
      className={classNames(styles.toast, toneClass(toast.tone))}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
      data-testid="toast"
    >
      <Link to={toast.href} className={styles.link} onClick={dismiss}>
        <Picture src={toast.imageUrl} alt="" className={styles.picture} />
        <span className={styles.text}>
          <strong className={styles.title}>{toast.title}</strong>
          <span className={styles.subject}>{toast.subject}</span>
          {toast.priceEuros !== undefined && <Price euros={toast.priceEuros} />}
        </span>
      </Link>
      <button type="button" className={styles.close} aria-label={t("action::close")} onClick={dismiss}>
        <IconX size={18} aria-hidden />
      </button>
    </div>
  );
}
