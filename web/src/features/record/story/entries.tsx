import styles from "../record.module.css";
import { Folded } from "./folded";
import { useWords } from "./use-words";

export interface Entry {
  id: number;
  time: number;
  /** Only the entries on show are put into words, since a sale may have thousands. */
  text(): string;
}

export function Entries({ entries }: { entries: Entry[] }) {
  return (
    <Folded items={entries}>
      {({ id, time, text }) => (
        <li key={id}>
          <Moment time={time} />
          <span className={styles.entry}>{text()}</span>
        </li>
      )}
    </Folded>
  );
}

export function Moment({ time }: { time: number }) {
  const { iso, moment } = useWords();
  return <time dateTime={iso(time)}>{moment(time)}</time>;
}
