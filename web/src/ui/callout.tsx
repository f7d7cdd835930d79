import { IconAlertCircle, IconAlertTriangle, IconCircleCheck, IconInfoCircle } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { classNames } from "@/lib/class-names";
import styles from "./callout.module.css";
import { toneClass } from "./tones";

const ICONS = {
  neutral: IconInfoCircle,
  info: IconInfoCircle,
  good: IconCircleCheck,
  bad: IconAlertCircle,
  warning: IconAlertTriangle,
};

export type CalloutTone = keyof typeof ICONS;

interface Props {
  tone: CalloutTone;
  title?: string;
  role?: "alert" | "status";
  children?: ReactNode;
}

export function Callout({ tone, title, role, children }: Props) {
  const Icon = ICONS[tone];
  return (
    <div className={classNames(styles.callout, toneClass(tone))} role={role}>
      <Icon size={20} aria-hidden />
      <div>
        {title && <p className={styles.title}>{title}</p>}
        {children && <div className={styles.body}>{children}</div>}
      </div>
    </div>
  );
}
