import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { errorCode } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { Button } from "@/ui/button";
import { TextField } from "@/ui/field";
import formStyles from "@/ui/form/form.module.css";
import { checkFilled } from "@/ui/form/form-checks";
import { FormFailure } from "@/ui/form/form-failure";
import { useForm } from "@/ui/form/use-form";
import { PasskeyButton } from "../passkey-button";

const BLANK = { code: "" };

interface Props {
  /** False for an account that is known to have no passkey. */
  offersPasskey?: boolean;
  onProof(proof: Pick<Schemas["Proof"], "code" | "passkey">): Promise<unknown>;
  children?: ReactNode;
}

/** Takes an app's code, a recovery code or a passkey. */
export function SecondFactorForm({ offersPasskey = true, onProof, children }: Props) {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  const send = useMutation({
    mutationFn: ({ code }: typeof BLANK) => onProof({ code }),
    onError: () => input.current?.select(),
    gcTime: 0,
  });
  // The login of the older token family names no field in its refusals.
  const isWrong = errorCode(send.error) === "wrong_code";
  const form = useForm(BLANK, ({ code }) => ({ code: checkFilled(code) }), {
    code: isWrong ? "error::wrongCode" : undefined,
  });
  useEffect(() => input.current?.focus(), []);

  return (
    <form className={formStyles.form} noValidate onSubmit={form.onSubmit(send.mutate)}>
      <TextField
        ref={input}
        label={t("secondFactor::code")}
        hint={t("secondFactor::codeHint")}
        autoComplete="one-time-code"
        autoCapitalize="characters"
        spellCheck={false}
        maxLength={40}
        {...form.field("code")}
      />
      {!isWrong && <FormFailure failure={send.error} />}
      <Button type="submit" busy={send.isPending}>
        {t("secondFactor::verify")}
      </Button>
      {offersPasskey && (
        <PasskeyButton label={t("secondFactor::usePasskey")} onAnswer={(passkey) => onProof({ passkey })} />
      )}
      {children}
    </form>
  );
}
