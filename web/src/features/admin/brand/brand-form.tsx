import type { SubmitEvent } from "react";
import { useTranslation } from "react-i18next";
import { Card } from "@/ui/card";
import layout from "@/ui/console/console.module.css";
import { LeaveGuard } from "@/ui/console/leave-guard";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { SelectField, TextField } from "@/ui/field";
import { ConflictNotice } from "@/ui/form/conflict-notice";
import { useDescribeFields } from "@/ui/form/describe-fields";
import { refusedFields } from "@/ui/form/form-failure";
import { useEditedRecord } from "@/ui/form/use-edited-record";
import { useFields } from "@/ui/form/use-form";
import { fetchBrand, saveBrand } from "../api/brand";
import { ContentLanguageTabs } from "../content/content-language";
import { describeContent } from "../content/content-values";
import { SectionEditor } from "../content/section-editor";
import { BRAND_SECTIONS } from "../content/sections";
import { type StoredContent, useContentDraft } from "../content/use-content-draft";
import type { Brand, LanguageCode } from "../models";
import { SaveBar } from "../save-bar";
import styles from "./brand.module.css";
import { BrandPreview } from "./brand-preview";
import {
  BRAND_LABELS,
  type BrandValues,
  brandValues,
  checkBrand,
  toBrand,
  UNIVERSE_CHOICES,
  type UniverseChoice,
} from "./brand-values";
import { ColourField } from "./colour-field";
import { PictureField } from "./picture-field";

interface Props {
  brand: Brand;
  language: LanguageCode;
  content: StoredContent;
  isFrenchCopy: boolean;
}

/** Edits two records under one button: the brand, and one language's words. Only what has changed is saved. */
export function BrandForm({ brand, language, content, isFrenchCopy }: Props) {
  const { t } = useTranslation();
  const record = useEditedRecord(brand, { valuesOf: brandValues, reload: fetchBrand });
  const words = useContentDraft(language, content, BRAND_SECTIONS);
  const isChanged = record.isChanged || words.record.isChanged;
  const saving = useConsoleMutation(async () => {
    if (record.isChanged)
      await record.save(async ({ values, stored }) => {
        await saveBrand(toBrand(values, stored.revision));
        return fetchBrand();
      });
    if (words.record.isChanged) await words.save();
  });
  const form = useFields<BrandValues>(record, checkBrand, refusedFields(saving.error, record.values));
  const describe = useDescribeFields<BrandValues>(BRAND_LABELS, {
    universes: (choice) => t(UNIVERSE_CHOICES[choice as UniverseChoice]),
  });

  const submit = (event: SubmitEvent<HTMLFormElement>) =>
    form.onSubmit(() => words.check(event.currentTarget) && saving.mutate())(event);

  return (
    <form className={layout.stack} noValidate onSubmit={submit}>
      <div className={styles.columns}>
        <div className={layout.stack}>
          <Card title={t("adminBrand::identity")}>
            <TextField label={t("adminBrand::name")} maxLength={60} {...form.field("name")} />
            <PictureField
              label={t("adminBrand::logo")}
              hint={t("adminBrand::logoHint")}
              value={form.values.logoUrl}
              onChange={(url) => form.set("logoUrl", url)}
            />
            <PictureField
              label={t("adminBrand::icon")}
              hint={t("adminBrand::iconHint")}
              value={form.values.iconUrl}
              onChange={(url) => form.set("iconUrl", url)}
            />
            <ColourField {...form.field("colour")} />
            <SelectField
              label={t("adminBrand::universes")}
              hint={t("adminBrand::universesHint")}
              {...form.field("universes")}
            >
              {Object.entries(UNIVERSE_CHOICES).map(([choice, label]) => (
                <option key={choice} value={choice}>
                  {t(label)}
                </option>
              ))}
            </SelectField>
          </Card>
          <ContentLanguageTabs isFrenchCopy={isFrenchCopy} />
          {BRAND_SECTIONS.map((section) => (
            <SectionEditor key={section.name} {...words.editorOf(section)} isOpen />
          ))}
        </div>
        <BrandPreview values={form.values} draft={words.draft} />
      </div>
      <ConflictNotice record={record} describe={describe} />
      <ConflictNotice record={words.record} describe={describeContent(t)} />
      <SaveBar isChanged={isChanged} save={saving} />
      <LeaveGuard when={isChanged} guardsQuery />
    </form>
  );
}
