import { useTranslation } from "react-i18next";
import type { Attributes, Grade } from "@/lib/api/models";
import { classNames } from "@/lib/class-names";
import styles from "./energy-diagnostics.module.css";

const GRADES = ["A", "B", "C", "D", "E", "F", "G"] as const satisfies Grade[];

const SCALES = {
  energy: {
    title: "attribute::energyLabel",
    best: "lotSection::efficient",
    worst: "lotSection::inefficient",
  },
  emission: {
    title: "attribute::emissionLabel",
    best: "lotSection::lowEmissions",
    worst: "lotSection::highEmissions",
  },
} as const;

export function EnergyDiagnostics({ energyLabel, emissionLabel }: Attributes) {
  return (
    <div className={styles.scales}>
      {energyLabel && <Scale kind="energy" grade={energyLabel} />}
      {emissionLabel && <Scale kind="emission" grade={emissionLabel} />}
    </div>
  );
}

function Scale({ kind, grade }: { kind: keyof typeof SCALES; grade: Grade }) {
  const { t } = useTranslation();
  const { title, best, worst } = SCALES[kind];
  return (
    <div className={styles.scale}>
      <h3>{t(title)}</h3>
      <div
        className={classNames(styles.bars, styles[kind])}
        role="img"
        aria-label={t("lotSection::scale", { name: t(title), grade })}
      >
        <p>{t(best)}</p>
        {GRADES.map((step) => (
          <div
            key={step}
            className={classNames(styles.step, step === grade && styles.reached)}
            data-grade={step}
          >
            <span className={styles.bar}>{step}</span>
            {step === grade && <span className={styles.mark}>{t("attribute::grade", { grade })}</span>}
          </div>
        ))}
        <p>{t(worst)}</p>
      </div>
    </div>
  );
}
