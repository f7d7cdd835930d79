import { useTranslation } from "react-i18next";
import type { MessageKey } from "@/lib/i18n/options";
import { Callout } from "@/ui/callout";
import layout from "@/ui/console/console.module.css";
import styles from "../admin.module.css";

interface Props {
  choices: readonly (readonly [value: string, label: MessageKey, effect: MessageKey])[];
  value: string;
  error: string | undefined;
  onChange(value: string): void;
}

/** What the provider's back office shows, with what follows from each answer. None is chosen beforehand. */
export function OutcomeChoice({ choices, value, error, onChange }: Props) {
  const { t } = useTranslation();
  return (
    <fieldset className={styles.choices}>
      <legend>{t("adminCards::question")}</legend>
      {choices.map(([choice, label, effect]) => (
        <label key={choice}>
          <input type="radio" name="outcome" checked={choice === value} onChange={() => onChange(choice)} />
          <strong>{t(label)}</strong>
          <span className={layout.note}>{t(effect)}</span>
        </label>
      ))}
      {error && (
        <Callout tone="bad" role="alert">
          {error}
        </Callout>
      )}
    </fieldset>
  );
}
