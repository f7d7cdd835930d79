import { type ChangeEvent, type SubmitEvent, useState } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import type { MessageKey } from "@/lib/i18n/options";

export type Problems<Values> = { [Name in keyof Values]?: MessageKey };

/** The props of one field, by its name. */
export type FieldOf<Values> = (name: keyof Values & string) => {
  name: string;
  value: string;
  error: string | undefined;
  onChange(event: ChangeEvent<HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement>): void;
};

/** Holds the text values of a form that starts blank or edits nothing shared. See `useFields` for the rest. */
export function useForm<Values extends Record<keyof Values, string>>(
  initial: Values,
  check: (values: Values) => Problems<Values>,
  refused: Problems<Values> = {},
) {
  const [values, setValues] = useState(initial);
  const { hideProblems, ...form } = useFields({ values, setValues }, check, refused);

  function reset() {
    setValues(initial);
    hideProblems();
  }

  return { ...form, reset };
}

/**
 * Ties text values to their fields and their checks. Problems show from the first submission, and clear as
 * they are fixed. Those that the server found in the last submission show until their field is edited.
 */
export function useFields<Values extends Record<keyof Values, string>>(
  { values, setValues }: { values: Values; setValues(change: (values: Values) => Values): void },
  check: (values: Values) => Problems<Values>,
  refused: Problems<Values> = {},
) {
  type Name = keyof Values & string;
  const { t } = useTranslation();
  const [checked, setChecked] = useState<Name[]>([]);
  const [sent, setSent] = useState<Values>();
  const problems = check(values);

  const set = (name: Name, value: string) => setValues((current) => ({ ...current, [name]: value }));

  const field: FieldOf<Values> = (name) => {
    const found: MessageKey | undefined = checked.includes(name) ? problems[name] : undefined;
    const problem = found ?? (sent?.[name] === values[name] ? refused[name] : undefined);
    return {
      name,
      value: values[name],
      error: problem && t(problem),
      onChange: ({ target }) => set(name, target.value),
    };
  };

  /** A wizard names the fields of the step in view. */
  const onSubmit =
    (submit: (values: Values) => void, names: readonly Name[] = Object.keys(values) as Name[]) =>
    (event: SubmitEvent<HTMLFormElement>) => {
      event.preventDefault();
      flushSync(() => setChecked((current) => [...new Set([...current, ...names])]));
      if (names.some((name) => problems[name])) {
        event.currentTarget.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
        return;
      }
      setSent(values);
      submit(values);
    };

  return { values, set, field, onSubmit, hideProblems: () => setChecked([]) };
}
