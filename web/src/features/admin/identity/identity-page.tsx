import { useTranslation } from "react-i18next";
import { BusinessFields } from "@/features/staff/public/business-fields";
import {
  BUSINESS_LABELS,
  businessValues,
  checkBusiness,
  toBusiness,
} from "@/features/staff/public/business-values";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import layout from "@/ui/console/console.module.css";
import { LeaveGuard } from "@/ui/console/leave-guard";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { TextField } from "@/ui/field";
import { ConflictNotice } from "@/ui/form/conflict-notice";
import { useDescribeFields } from "@/ui/form/describe-fields";
import { checkFilled } from "@/ui/form/form-checks";
import { refusedFields } from "@/ui/form/form-failure";
import { useEditedRecord } from "@/ui/form/use-edited-record";
import { type Problems, useFields } from "@/ui/form/use-form";
import { PageHead } from "@/ui/page-head";
import { Pending } from "@/ui/pending";
import { fetchIdentity, type StoredIdentity, saveIdentity, useIdentity } from "../api/identity";
import { SaveBar } from "../save-bar";

const valuesOf = ({ identity }: StoredIdentity) => ({
  name: identity?.name ?? "",
  ...businessValues(identity?.business),
});
type Values = ReturnType<typeof valuesOf>;

const LABELS = { name: "identity::name", ...BUSINESS_LABELS } as const;

function check(values: Values): Problems<Values> {
  const problems = checkBusiness(values);
  return { ...problems, name: checkFilled(values.name), siret: checkFilled(values.siret) ?? problems.siret };
}

export function IdentityPage() {
  const { t } = useTranslation();
  const query = useIdentity();
  return (
    <>
      <PageHead title={t("identity::title")} intro={t("identity::intro")} />
      {query.data ? <IdentityForm stored={query.data} /> : <Pending query={query} height="30rem" />}
    </>
  );
}

function IdentityForm({ stored }: { stored: StoredIdentity }) {
  const { t } = useTranslation();
  const record = useEditedRecord(stored, { valuesOf, reload: fetchIdentity });
  const describe = useDescribeFields<Values>(LABELS);
  const save = useConsoleMutation(() =>
    record.save(({ values, stored: { revision } }) =>
      saveIdentity({ identity: { name: values.name, business: toBusiness(values) }, revision }),
    ),
  );
  const refused = refusedFields(save.error, record.values);
  // Only the server knows whether its fees bear VAT.
  if (refused.vatNumber && !record.values.vatNumber.trim()) refused.vatNumber = "form::required";
  const form = useFields<Values>(record, check, refused);

  return (
    <form className={layout.stack} noValidate onSubmit={form.onSubmit(() => save.mutate())}>
      {!stored.identity && <Callout tone="warning">{t("identity::stepWhy")}</Callout>}
      <Card title={t("identity::issuer")}>
        <TextField label={t(LABELS.name)} maxLength={200} {...form.field("name")} />
        <BusinessFields field={form.field} vatHint="identity::vatForFees" withoutBank />
      </Card>
      <ConflictNotice record={record} describe={describe} />
      <SaveBar isChanged={record.isChanged} save={save} />
      <LeaveGuard when={record.isChanged} />
    </form>
  );
}
