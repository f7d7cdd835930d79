import { IconPlus, IconTrash } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Button } from "@/ui/button";
import { TextField } from "@/ui/field";
import { IconButton } from "../icon-button";
import shared from "../seller-lots.module.css";
import styles from "./editor.module.css";
import { newPair, type Pair } from "./pairs";

interface Props {
  legend: string;
  hint: string;
  labels: [string, string];
  pairs: Pair[];
  most: number;
  error: string | undefined;
  inputMode?: "decimal";
  onChange(pairs: Pair[]): void;
}

export function PairList({ legend, hint, labels, pairs, most, error, inputMode, onChange }: Props) {
  const { t } = useTranslation();
  const input = (pair: Pair, side: "first" | "second") => (
    <TextField
      label={labels[side === "first" ? 0 : 1]}
      value={pair[side]}
      maxLength={side === "first" ? 100 : 300}
      inputMode={inputMode}
      onChange={({ target }) =>
        onChange(pairs.map((other) => (other === pair ? { ...pair, [side]: target.value } : other)))
      }
    />
  );

  return (
    <fieldset className={styles.group} data-invalid={Boolean(error)} tabIndex={-1}>
      <legend>{legend}</legend>
      <p className={shared.note}>{hint}</p>
      {pairs.map((pair, index) => (
        <div key={pair.key} className={styles.pair}>
          {input(pair, "first")}
          {input(pair, "second")}
          <IconButton
            icon={IconTrash}
            label={t("lotForm::removeRow", { rank: index + 1 })}
            onClick={() => onChange(pairs.toSpliced(index, 1))}
          />
        </div>
      ))}
      {error && (
        <p className={shared.problem} role="alert">
          {error}
        </p>
      )}
      {pairs.length < most && (
        <div>
          <Button variant="light" size="small" onClick={() => onChange([...pairs, newPair()])}>
            <IconPlus size={16} aria-hidden />
            {t("lotForm::addRow")}
          </Button>
        </div>
      )}
    </fieldset>
  );
}
