import type { ReactNode } from "react";
import { classNames } from "@/lib/class-names";
import styles from "./badge.module.css";
import { type Tone, toneClass } from "./tones";

export function Badge({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }) {
  return <span className={classNames(styles.badge, toneClass(tone))}>{children}</span>;
}
