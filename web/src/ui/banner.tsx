import type { ReactNode } from "react";
import { classNames } from "@/lib/class-names";
import styles from "./banner.module.css";
import { type Tone, toneClass } from "./tones";

/** A strip across the page, for what holds on every page. */
export function Banner({ tone, children }: { tone: Tone; children: ReactNode }) {
  return <p className={classNames(styles.banner, toneClass(tone))}>{children}</p>;
}
