import { useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { flushSync } from "react-dom";
import { refresh } from "@/lib/api/query-client";
import { publicKeys } from "@/lib/api/query-keys";
import { languageOf } from "@/lib/i18n/languages";
import { useFormats } from "@/lib/i18n/use-formats";
import { useEditedRecord } from "@/ui/form/use-edited-record";
import { fetchContent, saveContent } from "../api/content";
import type { LanguageCode } from "../models";
import { toDraft, toValues } from "./content-values";
import { contentOf, type Draft, draftOf, type Entry, hasProblem } from "./draft";
import type { Section } from "./sections";

export type StoredContent = Awaited<ReturnType<typeof fetchContent>>;

/** Holds one language's content as it is typed in a form that shows these sections. */
export function useContentDraft(language: LanguageCode, content: StoredContent, sections: Section[]) {
  const { culture } = useFormats();
  const queryClient = useQueryClient();
  const reload = () => fetchContent(languageOf(language).culture);
  const record = useEditedRecord(content, { valuesOf: (stored) => toValues(draftOf(stored)), reload });
  const draft = toDraft(record.values);
  const [showsProblems, setShowsProblems] = useState(false);

  function edit(name: keyof Draft, change: (entries: Entry[]) => Entry[]) {
    record.setValues((values) => {
      const current = toDraft(values);
      return toValues({ ...current, [name]: change(current[name]) });
    });
  }

  /** Whether it can be saved. If not, the form's first problem is unfolded and focused. */
  function check(form: HTMLFormElement): boolean {
    if (!sections.some((section) => hasProblem(section, draft[section.name], culture))) return true;
    flushSync(() => setShowsProblems(true));
    const wrong = form.querySelectorAll<HTMLElement>("[aria-invalid=true], [data-invalid]");
    for (const element of wrong) element.closest("details")?.setAttribute("open", "");
    wrong[0]?.focus();
    return false;
  }

  async function save() {
    await record.save(async ({ values, stored: { revision } }) => {
      await saveContent(language, { ...contentOf(toDraft(values), culture), revision });
      return reload();
    });
    setShowsProblems(false);
    void refresh(queryClient, publicKeys.content());
  }

  const editorOf = (section: Section) => ({
    section,
    entries: draft[section.name],
    showsProblems,
    onChange: (change: (entries: Entry[]) => Entry[]) => edit(section.name, change),
  });

  return { record, draft, edit, editorOf, check, save };
}
