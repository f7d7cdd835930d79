import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import { checkFilled } from "@/ui/form/form-checks";
import { useForm } from "@/ui/form/use-form";
import { LongTextField } from "@/ui/long-text-field";
import styles from "./desk.module.css";

interface Props {
  question: Schemas["SellerQuestion"];
  action(text: string): Promise<unknown>;
  onClose(): void;
}

export function AnswerDialog({ question, action, onClose }: Props) {
  const { t } = useTranslation();
  const form = useForm({ text: question.answer ?? "" }, ({ text }) => ({ text: checkFilled(text) }));
  return (
    <ConfirmDialog
      title={question.productName}
      confirm={t("deskQuestions::publish")}
      guard={form.onSubmit}
      action={() => action(form.values.text)}
      onClose={onClose}
    >
      <p className={styles.quote}>{question.question}</p>
      <LongTextField
        label={t("deskQuestions::yourAnswer")}
        hint={t("deskQuestions::answerHint")}
        rows={6}
        maxLength={2000}
        {...form.field("text")}
      />
    </ConfirmDialog>
  );
}
