import { useState } from "react";
import { useTranslation } from "react-i18next";
import { CommunePicker } from "@/features/catalogue/public/commune-picker";
import { VatNumberNotice } from "@/features/staff/public/identity-notice";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import { SelectField, TextField } from "@/ui/field";
import { checkAnyEmail } from "@/ui/form/form-checks";
import { useForm } from "@/ui/form/use-form";
import { LongTextField } from "@/ui/long-text-field";
import type { LotAction } from "../api/lot-actions";
import { CategorySelect } from "../category-select";
import { AMOUNT } from "../editor/input-kinds";
import { CHOICE_LABELS, FIELD_LABELS } from "../field-labels";
import { ActionDialog, type ActionFrame } from "../public/action-dialog";
import { useCitesDecision } from "../use-cites-decision";
import { EDITED_FIELDS, type EditedField, editedValue, editOf } from "./edited-fields";
import { useMoment } from "./use-moment";

const CHOICES: Partial<Record<string, Record<string, MessageKey>>> = CHOICE_LABELS;
const YES_OR_NO = { true: "conflict::yes", false: "conflict::no" } as const;

/** Gives one field the same value on every lot. */
export function EditDialog({ frame }: { frame: ActionFrame<LotAction> }) {
  const { t } = useTranslation();
  const { culture } = useFormats();
  const moment = useMoment();
  const [field, setField] = useState<EditedField>("endDate");
  const kind = EDITED_FIELDS[field];
  const citesDecision = useCitesDecision("");
  const fields = (Object.keys(EDITED_FIELDS) as EditedField[]).filter(
    (name) => name !== "decision" || citesDecision,
  );

  function problemOf(text: string): MessageKey | undefined {
    if (kind === "date") return field === "endDate" ? moment.checkEnd(text) : moment.check(text);
    if (field === "supervisor.email" && text.trim()) return checkAnyEmail(text);
    if (editedValue(field, text, culture) !== undefined) return undefined;
    if (!text.trim()) return "form::required";
    return kind === "seconds" ? "lotProblem::sliding" : "lotProblem::amount";
  }
  const form = useForm({ value: "", inseeCode: "" }, ({ value }) => ({ value: problemOf(value) }));
  const { value, inseeCode } = form.values;

  function setTown(name: string, code: string) {
    form.set("value", name);
    form.set("inseeCode", code);
  }

  function input() {
    const props = { label: t("lotAction::newValue"), ...form.field("value") };
    const hint = t("lotAction::emptyErases");
    switch (kind) {
      case "date":
        return <TextField {...props} {...moment.input} />;
      case "amount":
      case "optionalAmount":
        return <TextField {...props} {...AMOUNT} hint={kind === "amount" ? undefined : hint} />;
      case "seconds":
        return <TextField {...props} inputMode="numeric" suffix="s" hint={t("lotHint::sliding")} />;
      case "line":
        return <TextField {...props} hint={hint} maxLength={200} autoComplete="off" />;
      case "text":
        return <LongTextField {...props} hint={hint} rows={4} maxLength={2000} />;
      case "category":
        return <CategorySelect {...props} />;
      case "town":
        return (
          <CommunePicker
            name="city"
            label={props.label}
            value={value}
            error={props.error}
            hint={t("lotHint::city")}
            onType={(text) => setTown(text, "")}
            onChoose={(commune) => setTown(commune.name, commune.inseeCode)}
          />
        );
      default:
        return (
          <SelectField {...props}>
            <option value="">{t("form::choose")}</option>
            {Object.entries<MessageKey>(CHOICES[field] ?? YES_OR_NO).map(([choice, label]) => (
              <option key={choice} value={choice}>
                {t(label)}
              </option>
            ))}
          </SelectField>
        );
    }
  }

  return (
    <ActionDialog
      frame={frame}
      guard={form.onSubmit}
      action={() => editOf(field, editedValue(field, value, culture), inseeCode)}
    >
      <SelectField
        label={t("lotAction::field")}
        value={field}
        onChange={({ target }) => {
          setField(target.value as EditedField);
          form.reset();
        }}
      >
        {fields.map((name) => (
          <option key={name} value={name}>
            {t(FIELD_LABELS[name])}
          </option>
        ))}
      </SelectField>
      {input()}
      {field === "vatRegime" && <VatNumberNotice regime={value} />}
    </ActionDialog>
  );
}
