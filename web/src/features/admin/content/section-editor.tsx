import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { classNames } from "@/lib/class-names";
import { useFormats } from "@/lib/i18n/use-formats";
import { Badge } from "@/ui/badge";
import layout from "@/ui/console/console.module.css";
import styles from "../admin.module.css";
import { SmallButton } from "../small-button";
import { ContentInput } from "./content-input";
import { type Entry, entryOf, problemOf } from "./draft";
import type { Section } from "./sections";

interface Props {
  section: Section;
  entries: Entry[];
  showsProblems: boolean;
  /** Whether it starts unfolded. */
  isOpen: boolean;
  /** Comes before the entries. */
  children?: ReactNode;
  /** Takes a function, since a picture's address comes after other fields may have changed. */
  onChange(change: (entries: Entry[]) => Entry[]): void;
}

export function SectionEditor({ section, entries, showsProblems, isOpen, children, onChange }: Props) {
  const { t } = useTranslation();
  const { culture } = useFormats();
  const set = ({ key }: Entry, name: string, text: string) =>
    onChange((all) =>
      all.map((entry) => (entry.key === key ? { key, texts: { ...entry.texts, [name]: text } } : entry)),
    );
  const moveUp = (entry: Entry, index: number) =>
    onChange((all) => all.toSpliced(index, 1).toSpliced(index - 1, 0, entry));

  return (
    <details className={styles.section} open={isOpen}>
      <summary>
        <h2>{t(section.title)}</h2> {section.isList && <Badge>{entries.length}</Badge>}
      </summary>
      <div className={layout.stack}>
        <p className={layout.note}>{t(section.hint)}</p>
        {children}
        <div className={styles.entries}>
          {entries.map((entry, index) => (
            <fieldset
              key={entry.key}
              className={styles.fields}
              aria-label={section.isList ? `${t(section.title)} ${index + 1}` : t(section.title)}
            >
              {section.fields.map((field) => {
                const problem = showsProblems
                  ? problemOf(section, entries, entry, field, culture)
                  : undefined;
                return (
                  <ContentInput
                    key={field.name}
                    field={field}
                    value={entry.texts[field.name] ?? ""}
                    error={problem && t(problem)}
                    onChange={(text) => set(entry, field.name, text)}
                  />
                );
              })}
              {section.isList && (
                <div className={classNames(layout.row, styles.wide)}>
                  {index > 0 && (
                    <SmallButton onClick={() => moveUp(entry, index)}>
                      {t("adminContent::moveUp")}
                    </SmallButton>
                  )}
                  <SmallButton onClick={() => onChange((all) => all.toSpliced(index, 1))}>
                    {t("action::delete")}
                  </SmallButton>
                </div>
              )}
            </fieldset>
          ))}
        </div>
        {section.isList && entries.length < (section.maxEntries ?? Infinity) && (
          <div>
            <SmallButton variant="dark" onClick={() => onChange((all) => [...all, entryOf(section)])}>
              {t("adminContent::add")}
            </SmallButton>
          </div>
        )}
      </div>
    </details>
  );
}
