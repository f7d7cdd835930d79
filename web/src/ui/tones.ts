import styles from "./tones.module.css";

export type Tone = "neutral" | "info" | "good" | "bad" | "warning" | "pros" | "dark";

/** The class that sets `--tone` and `--tone-tint` for a component's own styles to use. */
export const toneClass = (tone: Tone): string | undefined => styles[tone];
