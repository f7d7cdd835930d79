import { useTranslation } from "react-i18next";
import { errorCode } from "@/lib/api/envelope";
import { errorMessage } from "@/lib/api/error-message";
import type { MessageKey } from "@/lib/i18n/options";
import { paths } from "@/lib/paths";
import { useLoginId } from "@/lib/session/use-login-id";
import { useReturnUrl } from "@/lib/use-return-url";
import { Button, ButtonLink } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { checkFilled } from "@/ui/form/form-checks";
import { useForm } from "@/ui/form/use-form";
import { LongTextField } from "@/ui/long-text-field";
import { useAskQuestion } from "./api/questions";
import styles from "./questions.module.css";

const LONGEST = 2000;

const REFUSALS = new Map<string | null, MessageKey>([
  ["email_not_validated", "lotQuestions::validateFirst"],
  ["blacklisted", "error::forbidden"],
  ["invalid_request", "form::refused"],
]);

export function QuestionForm({ productId }: { productId: number }) {
  const { t } = useTranslation();
  const returnUrl = useReturnUrl();
  const ask = useAskQuestion(productId);
  const form = useForm({ text: "" }, ({ text }) => ({ text: checkFilled(text) }));

  if (useLoginId() === null) {
    return (
      <ButtonLink className={styles.start} variant="light" size="small" to={paths.login(returnUrl)}>
        {t("lotQuestions::logIn")}
      </ButtonLink>
    );
  }
  return (
    <form
      className={styles.form}
      noValidate
      onSubmit={form.onSubmit(({ text }) => ask.mutate(text.trim(), { onSuccess: form.reset }))}
    >
      <LongTextField
        label={t("lotQuestions::label")}
        hint={t("lotQuestions::hint")}
        rows={3}
        maxLength={LONGEST}
        {...form.field("text")}
      />
      {ask.error && (
        <Callout tone="bad" role="alert">
          {t(REFUSALS.get(errorCode(ask.error)) ?? errorMessage(ask.error))}
        </Callout>
      )}
      {ask.isSuccess && !form.values.text && (
        <Callout tone="good" role="status">
          {t("lotQuestions::sent")}
        </Callout>
      )}
      <Button className={styles.start} type="submit" variant="dark" size="small" busy={ask.isPending}>
        {t("lotQuestions::send")}
      </Button>
    </form>
  );
}
