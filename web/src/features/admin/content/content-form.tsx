import { useTranslation } from "react-i18next";
import layout from "@/ui/console/console.module.css";
import { LeaveGuard } from "@/ui/console/leave-guard";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { useUrlFilter } from "@/ui/console/use-url-filter";
import { ConflictNotice } from "@/ui/form/conflict-notice";
import type { LanguageCode } from "../models";
import { SaveBar } from "../save-bar";
import { describeContent } from "./content-values";
import { entryOf } from "./draft";
import { SectionEditor } from "./section-editor";
import { CONTENT_SECTIONS, PAGES_SECTION } from "./sections";
import { StartingTexts } from "./starting-texts";
import { type StoredContent, useContentDraft } from "./use-content-draft";

export function ContentForm({ language, content }: { language: LanguageCode; content: StoredContent }) {
  const { t } = useTranslation();
  const [opened] = useUrlFilter("section", ["legalNotice", "pages"]);
  const { record, draft, edit, editorOf, check, save } = useContentDraft(language, content, CONTENT_SECTIONS);
  const saving = useConsoleMutation(save);

  return (
    <form
      className={layout.stack}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (check(event.currentTarget)) saving.mutate();
      }}
    >
      {CONTENT_SECTIONS.map((section) => (
        <SectionEditor key={section.name} {...editorOf(section)} isOpen={section.name === opened}>
          {section === PAGES_SECTION && (
            <StartingTexts
              language={language}
              draft={draft}
              onAdd={(page) => edit("pages", (all) => [...all, entryOf(section, page)])}
            />
          )}
        </SectionEditor>
      ))}
      <ConflictNotice record={record} describe={describeContent(t)} />
      <SaveBar isChanged={record.isChanged} save={saving} />
      <LeaveGuard when={record.isChanged} guardsQuery />
    </form>
  );
}
