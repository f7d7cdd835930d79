import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { SecondFactorForm } from "@/features/account/public/second-factor-form";
import type { Schemas } from "@/lib/api/models";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { PasswordField } from "@/ui/field";
import formStyles from "@/ui/form/form.module.css";
import { checkFilled } from "@/ui/form/form-checks";
import { FormFailure, refusedFields } from "@/ui/form/form-failure";
import { useForm } from "@/ui/form/use-form";
import { Pending } from "@/ui/pending";
import { confirmSession, useFactors } from "./api/factors";

interface Props {
  clientId: number;
  email: string;
  onClose(isConfirmed: boolean): void;
}

/** Has the user prove who he is: by a second factor, or by his password if he has none. */
export function ConfirmationDialog({ clientId, email, onClose }: Props) {
  const { t } = useTranslation();
  const query = useFactors(clientId);
  // An earlier answer may date from before the account's first factor, or the removal of its last.
  const factors = query.isFetchedAfterMount ? query.data?.factors : undefined;
  const confirm = (proof: Schemas["Proof"]) => confirmSession(clientId, proof).then(() => onClose(true));

  return (
    <Dialog title={t("secondFactor::confirmTitle")} onClose={() => onClose(false)}>
      <p>{t("secondFactor::confirmText")}</p>
      {!factors && <Pending query={query} height="10rem" />}
      {factors?.length === 0 && <PasswordForm email={email} onProof={confirm} />}
      {factors && factors.length > 0 && (
        <SecondFactorForm offersPasskey={factors.some(({ kind }) => kind === "passkey")} onProof={confirm} />
      )}
    </Dialog>
  );
}

const BLANK = { password: "" };

function PasswordForm({ email, onProof }: { email: string; onProof(proof: typeof BLANK): Promise<void> }) {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  const send = useMutation({ mutationFn: onProof, gcTime: 0 });
  const form = useForm(
    BLANK,
    ({ password }) => ({ password: checkFilled(password) }),
    refusedFields(send.error, BLANK),
  );
  useEffect(() => input.current?.focus(), []);

  return (
    <form className={formStyles.form} noValidate onSubmit={form.onSubmit(send.mutate)}>
      <input hidden readOnly autoComplete="username" value={email} />
      <PasswordField
        ref={input}
        label={t("form::currentPassword")}
        autoComplete="current-password"
        {...form.field("password")}
      />
      <FormFailure failure={send.error} values={BLANK} />
      <Button type="submit" busy={send.isPending}>
        {t("secondFactor::verify")}
      </Button>
    </form>
  );
}
