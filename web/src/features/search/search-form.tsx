import { IconSearch } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import { type KeyboardEvent, type SubmitEvent, useEffect, useId, useMemo, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation, useNavigate } from "react-router";
import type { Universe } from "@/features/catalogue/public/universes";
import { universeId, useOnlyUniverse } from "@/features/catalogue/public/universes";
import { classNames } from "@/lib/class-names";
import { useFormats } from "@/lib/i18n/use-formats";
import { useOnChange } from "@/lib/use-on-change";
import { searchUrl, suggestionUrl } from "./api/search-url";
import { useSuggestions } from "./api/use-suggestions";
import { keywordSearchTriggered } from "./keyword-search-flag";
import { ALL_SALES, type Suggestion } from "./parameters";
import styles from "./public/search-box.module.css";
import { SearchFailure } from "./search-failure";
import { groupSuggestions } from "./suggestion-groups";
import { SuggestionList } from "./suggestion-list";

const LONGEST_KEYWORDS = 300;

interface Props {
  universe?: Universe;
  /** Those of the search in view. */
  keywords: string;
  placeholder: string;
  look: "hero" | "header" | "sheet";
  onDone?(): void;
}

export function SearchForm({ universe, keywords, placeholder, look, onDone }: Props) {
  const { t } = useTranslation();
  const { culture } = useFormats();
  const navigate = useNavigate();
  const listId = useId();
  const input = useRef<HTMLInputElement>(null);
  const inSheet = look === "sheet";
  const [text, setText] = useState(keywords);
  const [open, setOpen] = useState(false);
  const [activeId, setActiveId] = useState<string>();
  const [shownKeywords, setShownKeywords] = useState(keywords);
  if (shownKeywords !== keywords) {
    setShownKeywords(keywords);
    setText(keywords);
  }

  const onlyUniverse = useOnlyUniverse();
  const suggestions = useSuggestions(universe ?? onlyUniverse, open || inSheet);
  const groups = useMemo(
    () => groupSuggestions(suggestions, text, inSheet || !text ? 3 : 5),
    [suggestions, text, inSheet],
  );
  const options = open || inSheet ? groups.flatMap(({ items }) => items) : [];
  const active = options.find(({ id }) => id === activeId);
  const search = useMutation({ mutationFn: (findUrl: () => Promise<string>) => findUrl() });

  // The header outlives the page, and would take a failure along to the next.
  useOnChange(useLocation().key, 0, () => {
    if (search.isError) search.reset();
  });

  // After the sheet has opened, which puts the focus on its first button.
  useEffect(() => {
    if (inSheet) input.current?.focus();
  }, [inSheet]);

  function show(shown: boolean) {
    if (shown && search.isError) search.reset();
    setOpen(shown);
    setActiveId(undefined);
  }

  function go(findUrl: () => Promise<string>) {
    show(false);
    // Called for the latest search only, and not once the form is gone.
    search.mutate(findUrl, {
      onSuccess(url) {
        // A chosen suggestion takes the place of what was typed.
        setText(new URL(url, location.origin).searchParams.get("q") ?? "");
        onDone?.();
        void navigate(url);
      },
    });
  }

  function choose(suggestion: Suggestion) {
    go(() => suggestionUrl(suggestion, universe));
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const words = text.split(/\s+/).filter(Boolean);
    keywordSearchTriggered.write(true);
    go(() => searchUrl({ ...ALL_SALES, keywords: words, categoryId: universeId(universe) ?? null }, culture));
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      // The text itself is a stop on the way round.
      const stops = [undefined, ...groups.flatMap(({ items }) => items)];
      const next = stops.indexOf(active) + (event.key === "ArrowDown" ? 1 : -1);
      setOpen(true);
      if (!event.altKey) setActiveId(stops.at(next % stops.length)?.id);
    } else if (event.key === "Enter" && active) {
      event.preventDefault();
      choose(active);
    } else if (event.key === "Escape" && !inSheet) {
      if (search.isError) search.reset();
      else if (options.length === 0) setText("");
      show(false);
    } else if (["ArrowLeft", "ArrowRight", "Home", "End"].includes(event.key)) {
      setActiveId(undefined);
    }
  }

  return (
    <search
      className={styles.box}
      aria-label={t(look === "hero" ? "searchBox::inCatalogue" : "searchBox::title")}
    >
      <form className={classNames(styles.field, styles[look])} onSubmit={submit}>
        <input
          ref={input}
          className={styles.input}
          role="combobox"
          aria-label={t("searchBox::submit")}
          aria-autocomplete="list"
          aria-expanded={options.length > 0}
          aria-controls={options.length > 0 ? listId : undefined}
          aria-activedescendant={active && `${listId}-${active.id}`}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          enterKeyHint="search"
          maxLength={LONGEST_KEYWORDS}
          placeholder={placeholder}
          value={text}
          onChange={({ target }) => {
            setText(target.value);
            show(true);
          }}
          onFocus={() => show(true)}
          onClick={() => show(true)}
          onBlur={() => show(false)}
          onKeyDown={onKeyDown}
        />
        <button type="submit" className={styles.submit}>
          <IconSearch size={20} aria-hidden />
          <span className={look === "hero" ? undefined : "visually-hidden"}>{t("searchBox::submit")}</span>
        </button>
      </form>
      {search.isError && (
        <div className={inSheet ? styles.failure : styles.floatingFailure}>
          <SearchFailure error={search.error} onRetry={() => go(search.variables)} />
        </div>
      )}
      {options.length > 0 && (
        <SuggestionList id={listId} floating={!inSheet} groups={groups} active={active} onChoose={choose} />
      )}
      <p className="visually-hidden" aria-live="polite">
        {options.length > 0 && t("searchBox::suggested", { total: options.length })}
      </p>
    </search>
  );
}
