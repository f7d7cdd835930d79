import { useTranslation } from "react-i18next";
import { Callout } from "@/ui/callout";
import layout from "@/ui/console/console.module.css";
import { ImageField } from "@/ui/console/image-field";
import { SelectField, TextField } from "@/ui/field";
import { LongTextField } from "@/ui/long-text-field";
import styles from "../admin.module.css";
import { MarkdownField } from "./markdown-field";
import type { ContentField } from "./sections";

interface Props {
  field: ContentField;
  value: string;
  error: string | undefined;
  onChange(text: string): void;
}

export function ContentInput({ field, value, error, onChange }: Props) {
  const { t } = useTranslation();
  const shared = { label: t(field.label), hint: field.hint && t(field.hint), value, error };
  switch (field.kind) {
    case "text":
      return (
        <div className={styles.wide}>
          <LongTextField {...shared} rows={6} onChange={({ target }) => onChange(target.value)} />
        </div>
      );
    case "markdown":
      return <MarkdownField {...shared} onChange={onChange} />;
    case "image":
      return (
        <div className={layout.lines} tabIndex={-1} data-invalid={error}>
          <ImageField label={shared.label} value={value} onChange={onChange} />
          {error && (
            <Callout tone="bad" role="alert">
              {error}
            </Callout>
          )}
        </div>
      );
    case "universe":
      return (
        <SelectField {...shared} onChange={({ target }) => onChange(target.value)}>
          <option value="">{t("form::choose")}</option>
          <option value="equipment">{t("admin::equipment")}</option>
          <option value="realEstate">{t("admin::realEstate")}</option>
        </SelectField>
      );
    default:
      return (
        <TextField
          {...shared}
          maxLength={field.maxLength}
          inputMode={field.kind === "count" || field.kind === "year" ? "numeric" : undefined}
          onChange={({ target }) => onChange(target.value)}
        />
      );
  }
}
