import { useTranslation } from "react-i18next";
import { Card } from "@/ui/card";
import { Checkbox } from "@/ui/checkbox";
import { TextField } from "@/ui/field";
import { LongTextField } from "@/ui/long-text-field";
import type { EditableLot } from "../api/models";
import { PAPER_LABELS } from "../field-labels";
import shared from "../seller-lots.module.css";
import { DefectList } from "./defect-list";
import styles from "./editor.module.css";
import type { LotFormState } from "./use-lot-form";

const VIN_LENGTH = 17;
const PAPERS = Object.keys(PAPER_LABELS) as (keyof typeof PAPER_LABELS)[];
const CODE = { autoComplete: "off", autoCapitalize: "characters", spellCheck: false };

export function VehicleCard({ form, images }: { form: LotFormState; images: EditableLot["images"] }) {
  const { t } = useTranslation();
  const { vin, papers, defects } = form.values;
  // Old vehicles and machines have shorter numbers, so another length is only pointed out.
  const signs = vin.replace(/[^\p{L}\d]/gu, "").length;

  return (
    <Card title={t("lotVehicle::title")}>
      <div className={shared.fields}>
        <TextField {...form.field("plate")} {...CODE} maxLength={20} />
        <TextField
          {...form.field("vin")}
          {...CODE}
          maxLength={40}
          hint={
            signs > 0 && signs !== VIN_LENGTH
              ? t("lotVehicle::vinLength", { total: signs })
              : t("lotVehicle::vinHint")
          }
        />
      </div>
      <Checkbox {...form.flag("showsIdentity")} hint={t("lotVehicle::showsIdentityHint")} />
      <div className={shared.fields}>
        <TextField {...form.field("inspectionDate")} type="date" max="9999-12-31" />
        <TextField {...form.field("keys")} inputMode="numeric" />
      </div>
      <fieldset className={styles.papers}>
        <legend>{t("lotVehicle::papers")}</legend>
        {PAPERS.map((paper) => (
          <Checkbox
            key={paper}
            label={t(PAPER_LABELS[paper])}
            checked={papers.includes(paper)}
            onChange={({ target }) =>
              form.set({
                papers: PAPERS.filter((other) => (other === paper ? target.checked : papers.includes(other))),
              })
            }
          />
        ))}
      </fieldset>
      <LongTextField
        {...form.field("conditionReport")}
        hint={t("lotVehicle::conditionHint")}
        rows={3}
        maxLength={5000}
      />
      <DefectList
        defects={defects}
        images={images}
        error={form.error("defects")}
        onChange={(defects) => form.set({ defects })}
      />
    </Card>
  );
}
