import { useState } from "react";
import { useTranslation } from "react-i18next";
import { VEHICLE_PAPERS } from "@/features/catalogue/public/use-vehicle-rows";
import type { Schemas } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { Checkbox } from "@/ui/checkbox";
import layout from "@/ui/console/console.module.css";
import { TextField } from "@/ui/field";
import type { YardLot } from "../api/pick-ups";
import { checkHandover, type HandoverValues, missingPapers, toRecord } from "./handover-values";
import { LotTitle } from "./lot-title";
import { useYardWords } from "./use-yard-words";
import styles from "./yard.module.css";

const ALL_PAPERS = Object.keys(VEHICLE_PAPERS) as Schemas["VehiclePaper"][];

interface Props {
  lot: YardLot;
  isTicked: boolean;
  values: HandoverValues;
  showsProblems: boolean;
  onTick(isTicked: boolean): void;
  onChange(values: HandoverValues): void;
}

/** A lot to tick. What goes with it is summed up, and opens to be corrected. */
export function HandoverLot({ lot, isTicked, values, showsProblems, onTick, onChange }: Props) {
  const { t } = useTranslation();
  const { culture } = useFormats();
  const words = useYardWords();
  const [isOpen, setOpen] = useState(false);
  const { collection, productName } = lot.purchase;
  const due = collection?.papersDue ?? [];
  const missing = missingPapers(due, values.papers);
  const problems = checkHandover(values, culture);
  // It then stays open, so that a field does not vanish as it is mended.
  if (showsProblems && !isOpen && (problems.keys || problems.mileage)) setOpen(true);

  const count = (name: "keys" | "mileage") => {
    const problem = showsProblems ? problems[name] : undefined;
    return (
      <TextField
        label={t(name === "keys" ? "vehicleFile::keys" : "attribute::mileage")}
        error={problem && t(problem)}
        inputMode="numeric"
        autoComplete="off"
        value={values[name]}
        onChange={({ target }) => onChange({ ...values, [name]: target.value })}
      />
    );
  };
  const give = (paper: Schemas["VehiclePaper"], isGiven: boolean) =>
    onChange({
      ...values,
      papers: ALL_PAPERS.filter((each) => (each === paper ? isGiven : values.papers.includes(each))),
    });

  return (
    <li>
      <Checkbox
        label={<LotTitle lot={lot} />}
        checked={isTicked}
        onChange={({ target }) => onTick(target.checked)}
      />
      {isTicked && (
        <div className={styles.goods}>
          <p className={layout.note}>{words.record(toRecord(values, culture))}</p>
          <Button variant="light" size="small" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {t(isOpen ? "action::close" : "action::change")}
            <span className="visually-hidden"> {productName}</span>
          </Button>
          {missing.length > 0 && (
            <p className={styles.missing}>{t("yard::missing", { papers: words.papers(missing) })}</p>
          )}
        </div>
      )}
      {isTicked && isOpen && (
        <div className={styles.editor}>
          {collection?.isVehicle && (
            <>
              <div className={styles.pair}>
                {count("keys")}
                {count("mileage")}
              </div>
              <fieldset className={styles.papers}>
                <legend>{t("vehicleFile::papers")}</legend>
                {ALL_PAPERS.map((paper) => (
                  <Checkbox
                    key={paper}
                    label={
                      due.includes(paper)
                        ? t("yard::due", { paper: t(VEHICLE_PAPERS[paper]) })
                        : t(VEHICLE_PAPERS[paper])
                    }
                    checked={values.papers.includes(paper)}
                    onChange={({ target }) => give(paper, target.checked)}
                  />
                ))}
              </fieldset>
            </>
          )}
          <TextField
            label={t("yard::note")}
            maxLength={500}
            autoComplete="off"
            value={values.note}
            onChange={({ target }) => onChange({ ...values, note: target.value })}
          />
        </div>
      )}
    </li>
  );
}
