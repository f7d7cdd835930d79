import styles from "./information.module.css";
import { textBlocks } from "./public/text-blocks";

export function Prose({ text }: { text: string }) {
  return (
    <div className={styles.prose}>
      {textBlocks(text).map(({ kind, text, position }) =>
        kind === "heading" ? <h2 key={position}>{text}</h2> : <p key={position}>{text}</p>,
      )}
    </div>
  );
}
