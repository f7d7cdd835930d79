import { useTranslation } from "react-i18next";
import { LANGUAGES, languageOf } from "@/lib/i18n/languages";
import { SelectField } from "@/ui/field";
import type { LanguageCode } from "./models";

interface Props {
  value: string;
  onChange(code: LanguageCode): void;
}

export function LanguageField({ value, onChange }: Props) {
  const { t } = useTranslation();
  return (
    <SelectField
      label={t("admin::language")}
      value={value}
      onChange={({ target }) => onChange(languageOf(target.value).code)}
    >
      {LANGUAGES.map(({ code, name }) => (
        <option key={code} value={code} lang={code}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
