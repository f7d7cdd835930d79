import { useTranslation } from "react-i18next";
import type { MessageKey } from "@/lib/i18n/options";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import layout from "@/ui/console/console.module.css";
import { Failure } from "@/ui/console/failure";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { useForm } from "@/ui/form/use-form";
import { LongTextField } from "@/ui/long-text-field";
import { inviteGuests } from "./api/guests";
import { readAddresses } from "./pasted-addresses";

const MOST_AT_ONCE = 500;
const FAULTS_SHOWN = 5;

function check({ text }: { text: string }): { text?: MessageKey } {
  const { emails, invalid } = readAddresses(text);
  if (invalid.length > 0) return { text: "form::emailInvalid" };
  if (emails.length > MOST_AT_ONCE) return { text: "deskGuests::tooMany" };
  return emails.length === 0 ? { text: "form::required" } : {};
}

export function InvitationForm() {
  const { t } = useTranslation();
  const form = useForm({ text: "" }, check);
  const invitation = useConsoleMutation(inviteGuests, form.reset);
  const { emails, invalid } = readAddresses(form.values.text);
  const field = form.field("text");
  const faults =
    invalid.length > 0 && t("deskGuests::invalid", { entries: invalid.slice(0, FAULTS_SHOWN).join(", ") });

  return (
    <form className={layout.stack} noValidate onSubmit={form.onSubmit(() => invitation.mutate(emails))}>
      <LongTextField
        label={t("deskGuests::emails")}
        hint={t("deskGuests::emailsHint")}
        rows={6}
        spellCheck={false}
        autoCapitalize="none"
        {...field}
        error={field.error && (faults || field.error)}
      />
      <Failure error={invitation.error} />
      {invitation.isSuccess && (
        <Callout tone="good" role="status">
          {t("deskGuests::invited", {
            invited: invitation.data.invited,
            known: invitation.variables.length - invitation.data.invited,
          })}
        </Callout>
      )}
      <div className={layout.row}>
        <Button type="submit" busy={invitation.isPending}>
          {t("deskGuests::invite")}
        </Button>
      </div>
    </form>
  );
}
