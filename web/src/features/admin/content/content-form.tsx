import { useQueryClient } from "@tanstack/react-query";
import { type SubmitEvent, useState } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { refresh } from "@/lib/api/query-client";
import { publicKeys } from "@/lib/api/query-keys";
import { languageOf } from "@/lib/i18n/languages";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import layout from "@/ui/console/console.module.css";
import { Failure } from "@/ui/console/failure";
import { LeaveGuard } from "@/ui/console/leave-guard";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { ConflictNotice } from "@/ui/form/conflict-notice";
import { useEditedRecord } from "@/ui/form/use-edited-record";
import styles from "../admin.module.css";
import { fetchContent, saveContent } from "../api/content";
import type { LanguageCode } from "../models";
import { describeContent, toDraft, toValues } from "./content-values";
import { contentOf, type Draft, draftOf, type Entry, hasProblem } from "./draft";
import { SectionEditor } from "./section-editor";
import { SECTIONS } from "./sections";

export function ContentForm({
  language,
  content,
}: {
  language: LanguageCode;
  content: Awaited<ReturnType<typeof fetchContent>>;
}) {
  const { t } = useTranslation();
  const { culture } = useFormats();
  const queryClient = useQueryClient();
  const reload = () => fetchContent(languageOf(language).culture);
  const record = useEditedRecord(content, { valuesOf: (stored) => toValues(draftOf(stored)), reload });
  const { isChanged } = record;
  const draft = toDraft(record.values);
  const [isChecked, setChecked] = useState(false);
  const save = useConsoleMutation(
    () =>
      record.save(async ({ values, stored: { revision } }) => {
        await saveContent(language, { ...contentOf(toDraft(values), culture), revision });
        return reload();
      }),
    () => {
      setChecked(false);
      void refresh(queryClient, publicKeys.content());
    },
  );

  function edit(name: keyof Draft, change: (entries: Entry[]) => Entry[]) {
    record.setValues((values) => {
      const current = toDraft(values);
      return toValues({ ...current, [name]: change(current[name]) });
    });
  }

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (!SECTIONS.some((section) => hasProblem(section, draft[section.name], culture))) return save.mutate();
    flushSync(() => setChecked(true));
    const wrong = event.currentTarget.querySelectorAll<HTMLElement>("[aria-invalid=true], [data-invalid]");
    for (const element of wrong) element.closest("details")?.setAttribute("open", "");
    wrong[0]?.focus();
  }

  return (
    <form className={layout.stack} noValidate onSubmit={submit}>
      {SECTIONS.map((section) => (
        <SectionEditor
          key={section.name}
          section={section}
          entries={draft[section.name]}
          showsProblems={isChecked}
          onChange={(change) => edit(section.name, change)}
        />
      ))}
      <ConflictNotice record={record} describe={describeContent(t)} />
      <div className={styles.saveBar}>
        <Button type="submit" busy={save.isPending}>
          {t("action::save")}
        </Button>
        <p role="status">{isChanged ? t("adminContent::unsaved") : save.isSuccess && t("admin::saved")}</p>
        <Failure error={save.error} />
      </div>
      <LeaveGuard when={isChanged} guardsQuery />
    </form>
  );
}
