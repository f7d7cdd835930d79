import { useQueryClient } from "@tanstack/react-query";
import { type SubmitEvent, useState } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { refresh } from "@/lib/api/query-client";
import { publicKeys } from "@/lib/api/query-keys";
import { Button } from "@/ui/button";
import layout from "@/ui/console/console.module.css";
import { Failure } from "@/ui/console/failure";
import { LeaveGuard } from "@/ui/console/leave-guard";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import styles from "../admin.module.css";
import { saveContent } from "../api/content";
import type { LanguageCode, SiteContent } from "../models";
import { contentOf, type Draft, draftOf, hasProblem } from "./draft";
import { SectionEditor } from "./section-editor";
import { SECTIONS } from "./sections";

export function ContentForm({ language, content }: { language: LanguageCode; content: SiteContent }) {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const [saved, setSaved] = useState(() => draftOf(content));
  const [draft, setDraft] = useState(saved);
  const [isChecked, setChecked] = useState(false);
  const isChanged = draft !== saved;

  const save = useConsoleMutation(
    (sent: Draft) => saveContent(language, contentOf(sent)),
    (_, sent) => {
      setSaved(sent);
      setChecked(false);
      void refresh(queryClient, publicKeys.content());
    },
  );

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (!SECTIONS.some((section) => hasProblem(section, draft[section.name]))) return save.mutate(draft);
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
          onChange={(change) =>
            setDraft((current) => ({ ...current, [section.name]: change(current[section.name]) }))
          }
        />
      ))}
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
