import { IconArrowRight } from "@tabler/icons-react";
import { useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { classNames } from "@/lib/class-names";
import { useFormats } from "@/lib/i18n/use-formats";
import { parseWholeNumber } from "@/lib/parse-whole-number";
import type { Range } from "./filter-changes";
import { FilterGroup } from "./filter-group";
import styles from "./filters.module.css";

const KINDS = {
  number: { valid: /^\d{0,8}$/, problem: "filters::notANumber", input: { inputMode: "numeric" } },
  date: { valid: /^([12]\d{3}-\d\d-\d\d)?$/, problem: "filters::notADate", input: { type: "date" } },
} as const;

const ENDS = [
  { end: "min", label: "filters::min" },
  { end: "max", label: "filters::max" },
] as const;

interface Props {
  title: string;
  kind: keyof typeof KINDS;
  range: Range<string | number> | undefined;
  folded?: boolean;
  /** An open end is empty. */
  onChange(min: string, max: string): void;
}

/** Two ends, which apply on Enter or when the focus leaves them both. */
export function RangeFilter({ title, kind, range, folded, onChange }: Props) {
  const { t } = useTranslation();
  const { culture } = useFormats();
  const problemId = useId();
  const { valid, problem, input } = KINDS[kind];
  const applied = { min: String(range?.min ?? ""), max: String(range?.max ?? "") };
  const [draft, setDraft] = useState<typeof applied>();
  const [refused, setRefused] = useState(false);
  const typed = draft ?? applied;
  const read = (text: string) =>
    kind === "number" ? String(parseWholeNumber(text, culture) ?? text.trim()) : text;

  function apply() {
    if (!draft) return;
    const [min, max] = [read(draft.min), read(draft.max)];
    const isValid = valid.test(min) && valid.test(max);
    setRefused(!isValid);
    if (!isValid) return;
    setDraft(undefined);
    if (min && max && min.localeCompare(max, "en", { numeric: true }) > 0) onChange(max, min);
    else if (min !== applied.min || max !== applied.max) onChange(min, max);
  }

  return (
    <FilterGroup title={title} folded={folded && !range}>
      <form
        className={classNames(styles.range, kind === "date" && styles.dates)}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          apply();
        }}
        onBlur={({ currentTarget, relatedTarget }) => {
          if (!currentTarget.contains(relatedTarget)) apply();
        }}
      >
        {ENDS.map(({ end, label }) => (
          <label key={end}>
            {t(label)}
            <input
              {...input}
              className={styles.input}
              autoComplete="off"
              aria-invalid={refused && !valid.test(read(typed[end]))}
              aria-describedby={refused ? problemId : undefined}
              value={typed[end]}
              onChange={({ target }) => setDraft({ ...typed, [end]: target.value })}
            />
          </label>
        ))}
        <button type="submit" className={styles.apply} aria-label={t("filters::apply", { name: title })}>
          <IconArrowRight size={18} aria-hidden />
        </button>
      </form>
      {refused && (
        <p id={problemId} className={styles.problem} role="alert">
          {t(problem)}
        </p>
      )}
    </FilterGroup>
  );
}
