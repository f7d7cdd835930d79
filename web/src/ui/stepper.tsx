import { IconCheck } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import styles from "./stepper.module.css";

const StepState = { Default: 1, Validated: 2, Current: 3 } as const;

function stateOf(index: number, current: number) {
  if (index === current) return StepState.Current;
  return index < current ? StepState.Validated : StepState.Default;
}

interface Props {
  steps: { title: string; subtitle: string }[];
  /** From 0. */
  current: number;
}

/** Shows the progress through a wizard. */
export function Stepper({ steps, current }: Props) {
  const { t } = useTranslation();
  return (
    <ol className={styles.steps} aria-label={t("steps::label")}>
      {steps.map(({ title, subtitle }, index) => {
        const state = stateOf(index, current);
        return (
          <li key={title} data-state={state} aria-current={state === StepState.Current ? "step" : undefined}>
            <span className={styles.mark}>
              {state === StepState.Validated ? (
                <IconCheck size={16} stroke={2.5} role="img" aria-label={t("steps::done")} />
              ) : (
                index + 1
              )}
            </span>
            <strong>{title}</strong>
            <span className={styles.subtitle}>{subtitle}</span>
          </li>
        );
      })}
    </ol>
  );
}
