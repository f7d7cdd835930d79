import { IconSearch } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import styles from "./search-box.module.css";

interface Props {
  label: string;
  value: string;
  onChange(value: string): void;
}

/** Searches on Enter, and when it is emptied. */
export function SearchBox({ label, value, onChange }: Props) {
  const { t } = useTranslation();
  const [draft, setDraft] = useState({ from: value, text: value });
  if (draft.from !== value) setDraft({ from: value, text: value });

  return (
    <form
      className={styles.box}
      onSubmit={(event) => {
        event.preventDefault();
        onChange(draft.text.trim());
      }}
    >
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={100}
        value={draft.text}
        onChange={({ target }) => {
          setDraft({ from: value, text: target.value });
          if (!target.value && value) onChange("");
        }}
      />
      <button type="submit" aria-label={t("console::search")}>
        <IconSearch size={18} aria-hidden />
      </button>
    </form>
  );
}
