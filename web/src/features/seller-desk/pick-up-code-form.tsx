import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { errorCode } from "@/lib/api/envelope";
import { classNames } from "@/lib/class-names";
import { Button } from "@/ui/button";
import { Failure } from "@/ui/console/failure";
import { TextField } from "@/ui/field";
import { useForm } from "@/ui/form/use-form";
import type { Award } from "./api/awards";
import { checkPickUp } from "./api/pick-ups";
import styles from "./desk.module.css";

const CODE = /^[A-HJ-NP-Z2-9]{10}$/;

const tidy = (typed: string) => typed.replace(/[\s\p{Pd}]/gu, "").toUpperCase();

interface Props {
  focused: boolean;
  onFound(award: Award, code: string): void;
}

export function PickUpCodeForm({ focused, onFound }: Props) {
  const { t } = useTranslation();
  const check = useMutation({ mutationFn: checkPickUp, onSuccess: onFound });
  const isUnknown = errorCode(check.error) === "not_found";
  const form = useForm(
    { code: "" },
    ({ code }) => ({ code: CODE.test(tidy(code)) ? undefined : "deskPickUps::codeHint" }),
    isUnknown ? { code: "deskPickUps::unknown" } : {},
  );

  return (
    <form
      className={classNames(styles.item, styles.code)}
      noValidate
      onSubmit={form.onSubmit(({ code }) => check.mutate(tidy(code)))}
    >
      <TextField
        label={t("deskPickUps::code")}
        hint={t("deskPickUps::codeHint")}
        autoFocus={focused}
        autoCapitalize="characters"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
        {...form.field("code")}
      />
      {!isUnknown && <Failure error={check.error} />}
      <Button type="submit" busy={check.isPending}>
        {t("deskPickUps::check")}
      </Button>
    </form>
  );
}
