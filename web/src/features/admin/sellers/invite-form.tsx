import { useState } from "react";
import { useTranslation } from "react-i18next";
import { cleanEmail } from "@/lib/email";
import { languageOf } from "@/lib/i18n/languages";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import layout from "@/ui/console/console.module.css";
import { Failure } from "@/ui/console/failure";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { TextField } from "@/ui/field";
import { checkEmail } from "@/ui/form/form-checks";
import { useForm } from "@/ui/form/use-form";
import styles from "../admin.module.css";
import { inviteStaff } from "../api/sellers";
import { LanguageField } from "../language-field";
import type { LanguageCode, SellerRole } from "../models";
import { RoleField } from "./role-field";

export function InviteForm({ sellerId, initialEmail }: { sellerId: number; initialEmail: string }) {
  const { t, i18n } = useTranslation();
  const [language, setLanguage] = useState<LanguageCode>(languageOf(i18n.language).code);
  const [role, setRole] = useState<SellerRole>("manager");
  const form = useForm({ email: initialEmail }, ({ email }) => ({ email: checkEmail(email) }));
  const invite = useConsoleMutation(
    (email: string) => inviteStaff(sellerId, { email, language, role }),
    form.reset,
  );
  return (
    <form
      className={layout.stack}
      noValidate
      onSubmit={form.onSubmit(({ email }) => invite.mutate(cleanEmail(email)))}
    >
      <div className={styles.inline}>
        <TextField
          label={t("adminSellers::inviteEmail")}
          type="email"
          autoComplete="off"
          {...form.field("email")}
        />
        <RoleField value={role} onChange={setRole} />
        <LanguageField value={language} onChange={setLanguage} />
        <Button type="submit" variant="dark" busy={invite.isPending}>
          {t("adminSellers::invite")}
        </Button>
      </div>
      <p className={layout.note}>{t("adminRole::hint")}</p>
      <Failure error={invite.error} words={{ invalid_request: "adminSellers::taken" }} />
      {invite.isSuccess && (
        <Callout tone="good" role="status">
          {t("adminSellers::inviteSent", { email: invite.variables })}
        </Callout>
      )}
    </form>
  );
}
