import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import { cleanEmail } from "@/lib/email";
import { languageOf } from "@/lib/i18n/languages";
import { Failure } from "@/ui/console/failure";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { TextField } from "@/ui/field";
import { checkEmail } from "@/ui/form/form-checks";
import { refusedFields } from "@/ui/form/form-failure";
import { useForm } from "@/ui/form/use-form";
import { inviteColleague } from "../api/team";
import { FormDialog } from "../form-dialog";
import { RoleChoice } from "./role-choice";

const BLANK = { email: "" };

export function InviteDialog({ onInvited, onClose }: { onInvited(email: string): void; onClose(): void }) {
  const { t, i18n } = useTranslation();
  const [role, setRole] = useState<Schemas["SellerRole"]>("listing");
  const invite = useConsoleMutation(
    (email: string) => inviteColleague({ email, role, language: languageOf(i18n.language).code }),
    (_, email) => onInvited(email),
  );
  const isRefused = "email" in refusedFields(invite.error, BLANK);
  const form = useForm(BLANK, ({ email }) => ({ email: checkEmail(email) }), {
    email: isRefused ? "sellerTeam::refusedAddress" : undefined,
  });

  return (
    <FormDialog
      title={t("sellerTeam::invite")}
      submit={t("sellerTeam::send")}
      busy={invite.isPending}
      onSubmit={form.onSubmit(({ email }) => invite.mutate(cleanEmail(email)))}
      onClose={onClose}
    >
      <TextField label={t("form::email")} type="email" autoComplete="off" {...form.field("email")} />
      <RoleChoice value={role} onChange={setRole} />
      {!isRefused && <Failure error={invite.error} />}
    </FormDialog>
  );
}
