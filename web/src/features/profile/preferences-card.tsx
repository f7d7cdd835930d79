import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useCurrentClient } from "@/features/account/public/current-account";
import { NoMailYet } from "@/features/account/public/no-mail-yet";
import type { MailPreferences } from "@/lib/api/models";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { Card } from "@/ui/card";
import { Switch } from "@/ui/checkbox";
import formStyles from "@/ui/form/form.module.css";
import { FormFailure } from "@/ui/form/form-failure";
import { saveMailPreferences } from "./api/save-mail-preferences";

const MAILS = [
  { name: "outbid", label: "profile::outbidMail" },
  { name: "endingSoon", label: "profile::endingSoonMail" },
  { name: "unsoldLots", label: "profile::unsoldLotsMail" },
] as const;

export function PreferencesCard() {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  const client = useCurrentClient();
  const [optimistic, setOptimistic] = useState<MailPreferences | null>(null);
  const preferences = optimistic ?? client.mailPreferences;
  const save = useMutation({
    // Quick presses reach the server in their order.
    scope: { id: "mail-preferences" },
    mutationFn: (next: MailPreferences) => saveMailPreferences(client.id, next),
    onSuccess: (saved) => queryClient.setQueryData(keys.client(), saved),
  });

  function choose(next: MailPreferences) {
    setOptimistic(next);
    save.mutate(next, { onSettled: () => setOptimistic(null) });
  }

  return (
    <Card title={t("profile::mailTitle")}>
      <NoMailYet about="reminders" />
      {MAILS.map(({ name, label }) => (
        <Switch
          key={name}
          label={t(label)}
          checked={preferences[name]}
          onChange={({ target }) => choose({ ...preferences, [name]: target.checked })}
        />
      ))}
      <FormFailure failure={save.error} />
      <p className={formStyles.note}>
        {t("profile::otherMail")} <strong role="status">{save.isSuccess && t("profile::saved")}</strong>
      </p>
    </Card>
  );
}
