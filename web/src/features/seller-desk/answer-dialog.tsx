import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import { ConflictNotice } from "@/ui/form/conflict-notice";
import { useDescribeFields } from "@/ui/form/describe-fields";
import { checkFilled } from "@/ui/form/form-checks";
import { useEditedRecord } from "@/ui/form/use-edited-record";
import { useFields } from "@/ui/form/use-form";
import { LongTextField } from "@/ui/long-text-field";
import { answerQuestion, fetchQuestion } from "./api/questions";
import styles from "./desk.module.css";

interface Props {
  question: Schemas["SellerQuestion"];
  onDone(): void;
  onClose(): void;
}

export function AnswerDialog({ question, onDone, onClose }: Props) {
  const { t } = useTranslation();
  const record = useEditedRecord<Schemas["Question"], { text: string }>(question, {
    valuesOf: ({ answer }) => ({ text: answer ?? "" }),
    reload: () => fetchQuestion(question),
  });
  const describe = useDescribeFields<{ text: string }>({ text: "deskQuestions::yourAnswer" });
  const form = useFields(record, ({ text }) => ({ text: checkFilled(text) }));
  return (
    <ConfirmDialog
      title={question.productName}
      confirm={t("deskQuestions::publish")}
      guard={form.onSubmit}
      action={() => record.save(({ stored, values }) => answerQuestion(stored, values.text)).then(onDone)}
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
      <ConflictNotice record={record} describe={describe} />
    </ConfirmDialog>
  );
}
