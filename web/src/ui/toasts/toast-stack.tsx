import { IconX } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { classNames } from "@/lib/class-names";
import type { MessageKey } from "@/lib/i18n/options";
import { useObservable } from "@/lib/observable";
import { paths } from "@/lib/paths";
import { Picture } from "../picture";
import { Price } from "../price";
import { type Tone, toneClass } from "../tones";
import { useNarrowScreen, useShortScreen } from "../use-narrow-screen";
import { useSlideIn } from "../use-slide-in";
import { VehicleFacts } from "../vehicle-facts";
import { arrangeToasts, type Card } from "./arrange-toasts";
import styles from "./toast-stack.module.css";
import { dismissToasts, type Toast, toasts } from "./toast-store";
import { usePausableTimeout } from "./use-pausable-timeout";
import { useWindowFocus } from "./use-window-focus";

/** A toast's time starts only once it has room. */
const LIFE_MS = 10_000;

const dismiss = (dismissed: Toast[]) => dismissToasts(dismissed.map(({ topic }) => topic));

export function ToastStack() {
  const { t } = useTranslation();
  const [narrow, short] = [useNarrowScreen(), useShortScreen()];
  const room = short ? 1 : narrow ? 2 : 3;
  const { cards, waitingUrgent, waitingCalm } = arrangeToasts(useObservable(toasts), room);
  const windowFocused = useWindowFocus();
  return (
    <section className={styles.stack} aria-label={t("notice::region")} aria-live="polite">
      {cards.map((card) => (
        <ToastCard key={card[0].id} card={card} unattended={!windowFocused} />
      ))}
      <div className={styles.counts}>
        <WaitingCount waiting={waitingUrgent} label="notice::moreOutbid" tone="bad" />
        <WaitingCount waiting={waitingCalm} label="notice::more" tone="neutral" />
      </div>
    </section>
  );
}

function ToastCard({ card, unattended }: { card: Card; unattended: boolean }) {
  const { t } = useTranslation();
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);
  const [toast] = card;
  const group = card.length > 1 ? toast.group : undefined;
  const { title, href } = group ?? toast;
  const paused = unattended || hovered || focused || toast.lasting === true;
  usePausableTimeout(card.at(-1), LIFE_MS, paused, () => dismiss(card));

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
      <Link to={href} className={styles.link} onClick={() => dismiss(card)}>
        {!group && toast.imageUrl !== undefined && (
          <Picture src={toast.imageUrl} alt="" className={styles.picture} />
        )}
        <span className={styles.text}>
          <strong className={styles.title}>{title}</strong>
          <span className={styles.subject}>
            {group ? t("catalogue::count", { count: card.length }) : toast.subject}
          </span>
          {!group && toast.vehicle && (
            <span className={styles.detail}>
              <VehicleFacts vehicle={toast.vehicle} />
            </span>
          )}
          {!group && toast.detail && <span className={styles.detail}>{toast.detail}</span>}
          {!group && toast.priceEuros !== undefined && <Price euros={toast.priceEuros} />}
        </span>
      </Link>
      <CloseButton onClick={() => dismiss(card)} />
    </div>
  );
}

function WaitingCount({ waiting, label, tone }: { waiting: Toast[]; label: MessageKey; tone: Tone }) {
  const { t } = useTranslation();
  if (waiting.length === 0) return null;
  return (
    <div className={classNames(styles.toast, styles.count, toneClass(tone))}>
      <Link to={paths.myBids()} onClick={() => dismiss(waiting)}>
        {t(label, { number: waiting.length })}
      </Link>
      <CloseButton onClick={() => dismiss(waiting)} />
    </div>
  );
}

function CloseButton({ onClick }: { onClick(): void }) {
  const { t } = useTranslation();
  return (
    <button type="button" className={styles.close} aria-label={t("action::close")} onClick={onClick}>
      <IconX size={18} aria-hidden />
    </button>
  );
}
