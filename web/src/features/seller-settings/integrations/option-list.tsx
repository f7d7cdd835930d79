import { useTranslation } from "react-i18next";
import type { MessageKey } from "@/lib/i18n/options";
import { Checkbox } from "@/ui/checkbox";
import fieldStyles from "@/ui/field.module.css";
import styles from "../settings.module.css";
import type { Option } from "./words";

/** A form holds text, so the chosen options are one value with spaces between them. */
export function chosenOf<Name extends string>(options: Record<Name, Option>, value: string): Name[] {
  return (Object.keys(options) as Name[]).filter((name) => value.split(" ").includes(name));
}

export const checkChosen = (value: string): MessageKey | undefined =>
  value ? undefined : "integrations::chooseOne";

interface Props {
  legend: string;
  options: Record<string, Option>;
  value: string;
  error: string | undefined;
  onChange(value: string): void;
}

export function OptionList({ legend, options, value, error, onChange }: Props) {
  const { t } = useTranslation();
  const chosen = chosenOf(options, value);
  return (
    <fieldset className={styles.options}>
      <legend>{legend}</legend>
      {Object.entries(options).map(([name, { label, hint }]) => (
        <Checkbox
          key={name}
          label={t(label)}
          hint={hint && t(hint)}
          aria-invalid={Boolean(error)}
          checked={chosen.includes(name)}
          onChange={({ target }) =>
            onChange((target.checked ? [...chosen, name] : chosen.filter((each) => each !== name)).join(" "))
          }
        />
      ))}
      {error && (
        <p className={fieldStyles.error} role="alert">
          {error}
        </p>
      )}
    </fieldset>
  );
}
