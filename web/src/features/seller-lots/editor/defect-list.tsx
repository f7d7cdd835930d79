import { IconPlus, IconTrash } from "@tabler/icons-react";
import { useRef } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { Button } from "@/ui/button";
import { SelectField, TextField } from "@/ui/field";
import type { EditableLot } from "../api/models";
import { DEFECT_LABELS } from "../field-labels";
import { IconButton } from "../icon-button";
import shared from "../seller-lots.module.css";
import { DefectPhoto } from "./defect-photo";
import styles from "./editor.module.css";
import { type DefectRow, lacksWords, MOST_DEFECTS, newDefect } from "./vehicle-values";

interface Props {
  defects: DefectRow[];
  images: EditableLot["images"];
  error: string | undefined;
  onChange(defects: DefectRow[]): void;
}

export function DefectList({ defects, images, error, onChange }: Props) {
  const { t } = useTranslation();
  const list = useRef<HTMLFieldSetElement>(null);
  const change = (defect: DefectRow, fields: Partial<DefectRow>) =>
    onChange(defects.map((other) => (other === defect ? { ...defect, ...fields } : other)));

  function add() {
    flushSync(() => onChange([...defects, newDefect()]));
    [...(list.current?.querySelectorAll("input") ?? [])].at(-1)?.focus();
  }

  function remove(index: number) {
    onChange(defects.toSpliced(index, 1));
    // The button that was pressed goes, and would take the focus with it.
    list.current?.focus({ preventScroll: true });
  }

  const choice = (defect: DefectRow, name: keyof typeof DEFECT_LABELS) => (
    <SelectField
      label={t(name === "area" ? "lotVehicle::area" : "lotVehicle::severity")}
      value={defect[name]}
      onChange={({ target }) => change(defect, { [name]: target.value })}
    >
      <option value="">—</option>
      {Object.entries(DEFECT_LABELS[name]).map(([value, label]) => (
        <option key={value} value={value}>
          {t(label)}
        </option>
      ))}
    </SelectField>
  );

  return (
    <fieldset ref={list} className={styles.group} tabIndex={-1}>
      <legend>{t("lotVehicle::defects")}</legend>
      <p className={shared.note}>
        {t(images.length > 0 ? "lotVehicle::defectsHint" : "lotVehicle::photosFirst")}
      </p>
      {defects.map((defect, index) => (
        <fieldset
          key={defect.key}
          className={styles.defect}
          aria-label={t("lotVehicle::defect", { rank: index + 1 })}
        >
          <TextField
            label={t("lotVehicle::defect", { rank: index + 1 })}
            value={defect.description}
            maxLength={300}
            error={lacksWords(defect) ? error : undefined}
            onChange={({ target }) => change(defect, { description: target.value })}
          />
          {choice(defect, "area")}
          {choice(defect, "severity")}
          <div className={styles.defectTools}>
            {images.length > 0 && (
              <DefectPhoto
                images={images}
                pictureId={defect.pictureId}
                onChoose={(pictureId) => change(defect, { pictureId })}
              />
            )}
            <IconButton
              icon={IconTrash}
              label={t("lotVehicle::removeDefect", { rank: index + 1 })}
              onClick={() => remove(index)}
            />
          </div>
        </fieldset>
      ))}
      {error && !defects.some(lacksWords) && (
        <p className={shared.problem} role="alert">
          {error}
        </p>
      )}
      {defects.length < MOST_DEFECTS && (
        <div>
          <Button variant="light" size="small" onClick={add}>
            <IconPlus size={16} aria-hidden />
            {t("lotVehicle::addDefect")}
          </Button>
        </div>
      )}
    </fieldset>
  );
}
