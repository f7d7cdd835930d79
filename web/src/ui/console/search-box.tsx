import { IconSearch } from "@tabler/icons-react";
import { useEffect, useEffectEvent, useState } from "react";
import styles from "./search-box.module.css";

interface Props {
  label: string;
  value: string;
  onChange(value: string): void;
}

const PAUSE_MS = 300;

/** Searches on Enter, and when typing pauses. */
export function SearchBox({ label, value, onChange }: Props) {
  const [text, setText] = useState(value);
  const [known, setKnown] = useState({ value, sent: value });
  if (known.value !== value) {
    setKnown({ value, sent: value });
    // The echo of its own search must not undo what was typed since.
    if (value !== known.sent) setText(value);
  }

  function search() {
    const sent = text.trim();
    if (sent === value) return;
    setKnown({ value, sent });
    onChange(sent);
  }

  const searchAfterPause = useEffectEvent(search);
  useEffect(() => {
    if (text.trim() === value) return;
    const timer = setTimeout(searchAfterPause, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text, value]);

  return (
    <form
      className={styles.box}
      onSubmit={(event) => {
        event.preventDefault();
        search();
      }}
    >
      <IconSearch size={16} aria-hidden />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={100}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
    </form>
  );
}
