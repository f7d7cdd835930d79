import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { accountTypeOf } from "@/features/account/public/account-types";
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
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import formStyles from "@/ui/form/form.module.css";
import { FormFailure, refusedFields } from "@/ui/form/form-failure";
import { useForm } from "@/ui/form/use-form";
import { saveProfile } from "./api/save-profile";

export function DetailsCard() {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  const client = useCurrentClient();
  const type = accountTypeOf(client.accountType);
  const initial = profileValues(client);
  const save = useMutation({
    mutationFn: (values: ProfileValues) => saveProfile(client.id, toProfile(values, type)),
    onSuccess(saved) {
      queryClient.setQueryData(keys.client(), saved);
      void refresh(queryClient, keys.user());
    },
  });
  const form = useForm(initial, (values) => checkProfile(values, type), refusedFields(save.error, initial));

  return (
    <Card title={t("profile::details")}>
      <form className={formStyles.form} noValidate onSubmit={form.onSubmit(save.mutate)}>
        <IdentityFields type={type} field={form.field} />
        <ContactFields type={type} field={form.field} />
        <FormFailure failure={save.error} values={initial} />
        <Button type="submit" busy={save.isPending}>
          {t("action::save")}
        </Button>
        {save.isSuccess && save.variables === form.values && (
          <Callout tone="good" role="alert" title={t("profile::saved")} />
        )}
      </form>
    </Card>
  );
}
