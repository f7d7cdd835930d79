import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { BusinessFields } from "@/features/staff/public/business-fields";
import { businessValues, checkBusiness, toBusiness } from "@/features/staff/public/business-values";
import { Button } from "@/ui/button";
import { Checkbox } from "@/ui/checkbox";
import layout from "@/ui/console/console.module.css";
import { Failure } from "@/ui/console/failure";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { SelectField, TextField } from "@/ui/field";
import { checkFilled } from "@/ui/form/form-checks";
import { refusedFields } from "@/ui/form/form-failure";
import { useForm } from "@/ui/form/use-form";
import type { Seller, SellerForm, SellerKind } from "../models";
import { SELLER_KINDS } from "./seller-kinds";

interface Props {
  initial: Partial<Pick<Seller, "name" | "kind" | "isModerated">> & { business: Partial<Seller["business"]> };
  confirm: string;
  save(form: SellerForm): Promise<unknown>;
  onCancel(): void;
  children?: ReactNode;
}

export function SellerEditor({ initial, confirm, save, onCancel, children }: Props) {
  const { t } = useTranslation();
  const [isModerated, setModerated] = useState(initial.isModerated ?? true);
  const saving = useConsoleMutation(save);
  const start = { name: initial.name ?? "", kind: initial.kind ?? "", ...businessValues(initial.business) };
  const refused = refusedFields(saving.error, start);
  const form = useForm(
    start,
    (values) => ({
      name: checkFilled(values.name),
      kind: checkFilled(values.kind),
      ...checkBusiness(values),
    }),
    refused,
  );
  const submit = form.onSubmit((values) =>
    saving.mutate({
      name: values.name,
      kind: values.kind as SellerKind,
      business: toBusiness(values),
      isModerated,
    }),
  );

  return (
    <form className={layout.stack} noValidate onSubmit={submit}>
      <div className={layout.columns}>
        <TextField label={t("adminSellers::name")} maxLength={200} autoFocus {...form.field("name")} />
        <SelectField label={t("adminSellers::kind")} {...form.field("kind")}>
          <option value="">{t("form::choose")}</option>
          {Object.entries(SELLER_KINDS).map(([kind, label]) => (
            <option key={kind} value={kind}>
              {t(label)}
            </option>
          ))}
        </SelectField>
      </div>
      <BusinessFields field={form.field} />
      <Checkbox
        label={t("adminSellers::moderate")}
        hint={t("adminSellers::moderateHint")}
        checked={isModerated}
        onChange={({ target }) => setModerated(target.checked)}
      />
      {children}
      <Failure error={saving.error} />
      <div className={layout.row}>
        <Button type="submit" busy={saving.isPending}>
          {confirm}
        </Button>
        <Button variant="light" onClick={onCancel}>
          {t("action::cancel")}
        </Button>
      </div>
    </form>
  );
}
