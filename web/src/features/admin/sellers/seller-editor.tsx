import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { BusinessFields } from "@/features/staff/public/business-fields";
import {
  BUSINESS_GROUPS,
  BUSINESS_LABELS,
  businessValues,
  checkBusiness,
  toBusiness,
} from "@/features/staff/public/business-values";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Checkbox } from "@/ui/checkbox";
import layout from "@/ui/console/console.module.css";
import { Failure } from "@/ui/console/failure";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { SelectField, TextField } from "@/ui/field";
import { ConflictNotice } from "@/ui/form/conflict-notice";
import { useDescribeFields } from "@/ui/form/describe-fields";
import { checkFilled } from "@/ui/form/form-checks";
import { refusedFields } from "@/ui/form/form-failure";
import { useEditedRecord } from "@/ui/form/use-edited-record";
import { useFields } from "@/ui/form/use-form";
import { fetchSellerFile } from "../api/sellers";
import type { Seller, SellerForm, SellerKind } from "../models";
import { parseFeePercent } from "./fee-percent";
import { SELLER_KINDS } from "./seller-kinds";

const SWITCHES = {
  takesCards: "adminSellers::cardsHint",
  requiresVerifiedCompany: "adminSellers::verifiedHint",
  isModerated: "adminSellers::moderateHint",
} as const;

/** A saved seller, or what is known of a new one. */
type Start = Partial<Pick<Seller, "id" | "name" | "kind" | "buyerFeePercent" | keyof typeof SWITCHES>> & {
  business: Partial<Seller["business"]>;
  revision: number;
};

interface Props {
  initial: Start;
  confirm: string;
  save(form: SellerForm): Promise<Seller>;
  onCancel(): void;
  children?: ReactNode;
}

const valuesOf = ({
  name = "",
  kind,
  isModerated = true,
  takesCards = true,
  requiresVerifiedCompany = false,
  buyerFeePercent,
  business,
}: Start) => ({
  name,
  kind: String(kind ?? ""),
  ...businessValues(business),
  isModerated: String(isModerated),
  takesCards: String(takesCards),
  requiresVerifiedCompany: String(requiresVerifiedCompany),
  buyerFeePercent: String(buyerFeePercent ?? ""),
});
type Values = ReturnType<typeof valuesOf>;

const LABELS = {
  ...BUSINESS_LABELS,
  name: "adminSellers::name",
  kind: "adminSellers::kind",
  isModerated: "adminSellers::moderate",
  takesCards: "adminSellers::cards",
  requiresVerifiedCompany: "adminSellers::verified",
  buyerFeePercent: "adminSellers::fee",
} as const;

export function SellerEditor({ initial, confirm, save, onCancel, children }: Props) {
  const { t } = useTranslation();
  const { id } = initial;
  const record = useEditedRecord(initial, {
    valuesOf,
    reload: async () => (id === undefined ? initial : (await fetchSellerFile(id)).seller),
    groups: BUSINESS_GROUPS,
  });
  const yesOrNo = (value: string) => t(value === "true" ? "conflict::yes" : "conflict::no");
  const describe = useDescribeFields<Values>(LABELS, {
    kind: (kind) => kind && t(SELLER_KINDS[kind as SellerKind]),
    isModerated: yesOrNo,
    takesCards: yesOrNo,
    requiresVerifiedCompany: yesOrNo,
  });
  const saving = useConsoleMutation(() =>
    record.save(({ values, stored }) =>
      save({
        name: values.name,
        kind: values.kind as SellerKind,
        business: toBusiness(values),
        isModerated: values.isModerated === "true",
        takesCards: values.takesCards === "true",
        requiresVerifiedCompany: values.requiresVerifiedCompany === "true",
        buyerFeePercent: parseFeePercent(values.buyerFeePercent),
        revision: id === undefined ? undefined : stored.revision,
      }),
    ),
  );
  const form = useFields<Values>(
    record,
    (values) => ({
      name: checkFilled(values.name),
      kind: checkFilled(values.kind),
      buyerFeePercent:
        parseFeePercent(values.buyerFeePercent) === undefined ? "adminSellers::badFee" : undefined,
      ...checkBusiness(values),
    }),
    refusedFields(saving.error, record.values),
  );
  const submit = form.onSubmit(() => saving.mutate());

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
      {id !== undefined &&
        (record.values.iban !== record.base.iban || record.values.bic !== record.base.bic) && (
          <Callout tone="info" role="status">
            {t("adminBank::willWait")}
          </Callout>
        )}
      <TextField
        label={t("adminSellers::fee")}
        hint={t("adminSellers::feeHint")}
        inputMode="decimal"
        autoComplete="off"
        suffix="%"
        {...form.field("buyerFeePercent")}
      />
      {(Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]).map((name) => (
        <Checkbox
          key={name}
          label={t(LABELS[name])}
          hint={t(SWITCHES[name])}
          checked={form.values[name] === "true"}
          onChange={({ target }) => form.set(name, String(target.checked))}
        />
      ))}
      {children}
      <ConflictNotice record={record} describe={describe} />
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
