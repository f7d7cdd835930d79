import { IconHeart, IconSearch } from "@tabler/icons-react";
import { type SubmitEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { routes, withQuery } from "@/lib/paths";
import type { LotSource } from "@/lib/plan-paths";
import { Button } from "@/ui/button";
import { TextField } from "@/ui/field";
import styles from "./editor.module.css";

const LONGEST_SEARCH = 100;

/** Brings other lots into the form, by words or from the favourites. */
export function LotFinder({ onFind, error }: { onFind(source: LotSource): void; error?: string }) {
  const { t } = useTranslation();
  const [words, setWords] = useState("");

  function search(event: SubmitEvent) {
    event.preventDefault();
    if (words.trim()) onFind({ search: withQuery(routes.sales, { q: words.trim() }) });
  }

  return (
    <form className={styles.finder} noValidate onSubmit={search}>
      <TextField
        label={t("planForm::find")}
        type="search"
        enterKeyHint="search"
        maxLength={LONGEST_SEARCH}
        value={words}
        error={error}
        onChange={({ target }) => setWords(target.value)}
      />
      <Button type="submit" variant="light" aria-label={t("planForm::search")} title={t("planForm::search")}>
        <IconSearch size={20} aria-hidden />
      </Button>
      <Button variant="light" onClick={() => onFind({ favorites: true })}>
        <IconHeart size={20} aria-hidden />
        <span className={styles.wideOnly}>{t("favorites::title")}</span>
      </Button>
    </form>
  );
}
