import { useState } from "react";
import { useTranslation } from "react-i18next";
import { matchNames } from "@/lib/match-names";
import { FilterGroup } from "./filter-group";
import { FilterOption } from "./filter-option";
import styles from "./filters.module.css";
import type { Choice } from "./parameters";

const FEW = 6;
const MOST = 100;

interface Props {
  title: string;
  choices: Choice[];
  chosen: string[];
  /** Names a chosen value that finds nothing, and so is not among the choices. */
  labelOf(value: string): string | undefined;
  folded?: boolean;
  onToggle(value: string): void;
}

/** The most common values of a facet and the chosen ones. The rest unfold, with a field to find one. */
export function ChoiceFilter({ title, choices, chosen, labelOf, folded, onToggle }: Props) {
  const { t } = useTranslation();
  const [expanded, setExpanded] = useState(false);
  const [text, setText] = useState("");
  const fruitless = chosen
    .filter((value) => choices.every((choice) => choice.value !== value))
    .map((value) => ({ value, label: labelOf(value) ?? value, count: 0 }));
  const all = [...choices, ...fruitless];
  if (all.length === 0) return null;

  const isLong = all.length > FEW + 1;
  const finding = isLong && expanded;
  const limit = isLong && !expanded ? FEW : MOST;
  const shown = (finding ? matchNames(all, text, ({ label }) => [label]) : all).filter(
    ({ value }, index) => index < limit || chosen.includes(value),
  );

  return (
    <FilterGroup title={title} folded={folded && chosen.length === 0}>
      {finding && (
        <input
          type="search"
          className={styles.input}
          aria-label={t("filters::findIn", { name: title })}
          placeholder={t("filters::find")}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      )}
      {shown.map(({ value, label, count }) => (
        <FilterOption
          key={value}
          {...{ label, count }}
          checked={chosen.includes(value)}
          onToggle={() => onToggle(value)}
        />
      ))}
      {shown.length === 0 && <p className={styles.count}>{t("filters::noMatch")}</p>}
      {isLong && (
        <button
          type="button"
          className={styles.more}
          aria-expanded={expanded}
          onClick={() => setExpanded(!expanded)}
        >
          {expanded ? t("filters::fewer") : t("filters::more", { total: all.length })}
        </button>
      )}
    </FilterGroup>
  );
}
