import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { fetchClient } from "@/features/account/api/use-client";
import { accountTypeOf, civilitiesOf } from "@/features/account/public/account-types";
import { useCurrentClient } from "@/features/account/public/current-account";
import { ContactFields, IdentityFields } from "@/features/account/public/profile-fields";
import {
  checkProfile,
  type ProfileValues,
  profileValues,
  toProfile,
} from "@/features/account/public/profile-values";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import type { MessageKey } from "@/lib/i18n/options";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { ConflictNotice } from "@/ui/form/conflict-notice";
import { useDescribeFields } from "@/ui/form/describe-fields";
import formStyles from "@/ui/form/form.module.css";
import { FormFailure, refusedFields } from "@/ui/form/form-failure";
import { useEditedRecord } from "@/ui/form/use-edited-record";
import { useFields } from "@/ui/form/use-form";
import { saveProfile } from "./api/save-profile";

const LABELS: Record<keyof ProfileValues, MessageKey> = {
  civility: "register::civility",
  firstName: "register::firstName",
  lastName: "register::lastName",
  companyName: "register::companyName",
  country: "register::country",
  siret: "register::siret",
  vatNumber: "legal::vatNumber",
  street: "register::street",
  postalCode: "register::postalCode",
  city: "register::city",
  phone: "register::phone",
  latinName: "register::latinName",
  latinAddress: "register::latinAddress",
};

export function DetailsCard() {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  const client = useCurrentClient();
  const type = accountTypeOf(client.accountType);
  const record = useEditedRecord(client, {
    valuesOf: (stored: typeof client) => profileValues(stored),
    reload: () => fetchClient(client.id),
  });
  const describe = useDescribeFields<ProfileValues>(LABELS, {
    civility: (value) =>
      t(civilitiesOf(type).find(({ id }) => String(id) === value)?.label ?? "conflict::empty"),
  });
  const save = useMutation({
    mutationFn: () =>
      record.save(({ values, stored: { revision } }) =>
        saveProfile(client.id, { ...toProfile(values, type), revision }),
      ),
    onSuccess(saved) {
      queryClient.setQueryData(keys.client(), saved);
      void refresh(queryClient, keys.user());
    },
  });
  const form = useFields(
    record,
    (values) => checkProfile(values, type),
    refusedFields(save.error, record.values),
  );

  return (
    <Card title={t("profile::details")}>
      <form className={formStyles.form} noValidate onSubmit={form.onSubmit(() => save.mutate())}>
        <IdentityFields type={type} values={form.values} field={form.field} />
        <ContactFields type={type} values={form.values} field={form.field} />
        <ConflictNotice record={record} describe={describe} />
        <FormFailure failure={save.error} values={record.values} />
        <Button type="submit" busy={save.isPending}>
          {t("action::save")}
        </Button>
        {save.isSuccess && !record.isChanged && (
          <Callout tone="good" role="alert" title={t("profile::saved")} />
        )}
      </form>
    </Card>
  );
}
