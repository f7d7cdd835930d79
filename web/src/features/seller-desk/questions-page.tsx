import { IconMessageQuestion } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import type { Schemas } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import layout from "@/ui/console/console.module.css";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { useLotColumn } from "@/ui/console/table/lot-column";
import { useUrlFilter } from "@/ui/console/use-url-filter";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { AnswerDialog } from "./answer-dialog";
import { deleteQuestion, useQuestions } from "./api/questions";
import styles from "./desk.module.css";
import { LotLink } from "./lot-link";
import { useDoneNotice } from "./use-done-notice";

type Question = Schemas["SellerQuestion"];

export function QuestionsPage() {
  const { t } = useTranslation();
  const formats = useFormats();
  const { questionsToAnswer } = useSellerOverview();
  const [filter] = useUrlFilter("statut", ["waiting", "answered"]);
  const list = useQuestions(filter === "answered");
  const [answering, setAnswering] = useState<Question>();
  const [deleting, setDeleting] = useState<Question>();
  const { doneNotice, showDone } = useDoneNotice();
  const { lotColumn, lotText } = useLotColumn<Question>((question) => question);

  const answerButton = (question: Question, variant: "dark" | "light") => (
    <Button variant={variant} size="small" onClick={() => setAnswering(question)}>
      {t(question.answer === null ? "deskQuestions::answer" : "deskQuestions::correct")}
    </Button>
  );

  return (
    <>
      <PageHead title={t("sellerNav::questions")} intro={t("deskQuestions::intro")} />
      <LoadedTable<Question>
        label={t("sellerNav::questions")}
        list={list}
        tabs={{
          param: "statut",
          label: t("desk::filter"),
          options: [
            { value: "waiting", label: t("deskQuestions::toAnswer"), count: questionsToAnswer },
            { value: "answered", label: t("deskQuestions::answered") },
          ],
        }}
        notice={doneNotice}
        rowKey={({ id }) => id}
        rowName={lotText}
        columns={[
          { id: "question", header: t("listColumns::question"), value: ({ question }) => question },
          { ...lotColumn, width: 22 },
          {
            id: "reponse",
            header: t("deskQuestions::yourAnswer"),
            shown: filter === "answered" ? "wide" : "never",
            width: 13,
            value: ({ answer }) => answer,
          },
          {
            id: "date",
            header: t("statement::date"),
            kind: "date",
            width: 7.5,
            shown: "wide",
            value: ({ date }) => date,
          },
          {
            id: "actions",
            header: t("console::actions"),
            kind: "actions",
            width: 10,
            shown: "wide",
            cell: (question) => answerButton(question, "light"),
          },
        ]}
        empty={
          <EmptyState
            icon={IconMessageQuestion}
            title={t(filter === "waiting" ? "deskQuestions::none" : "desk::nothingHere")}
            text={t("desk::live")}
          />
        }
        actions={
          filter === "waiting"
            ? [{ label: t("action::delete"), text: t("deskQuestions::deleteText"), run: deleteQuestion }]
            : []
        }
        details={(question) => (
          <>
            <div className={layout.spread}>
              <p className={layout.note}>{formats.shortDateTime(question.date)}</p>
              <LotLink productId={question.productId} />
            </div>
            <p className={layout.typed}>{question.question}</p>
            {question.answer !== null && (
              <>
                <h3 className={styles.caption}>{t("deskQuestions::yourAnswer")}</h3>
                <p className={styles.quote}>{question.answer}</p>
              </>
            )}
            <div className={layout.row}>
              {answerButton(question, "dark")}
              {question.answer === null && (
                <Button variant="light" size="small" onClick={() => setDeleting(question)}>
                  {t("action::delete")}
                </Button>
              )}
            </div>
          </>
        )}
      />
      {answering && (
        <AnswerDialog
          question={answering}
          onDone={() => showDone(answering.productName)}
          onClose={() => setAnswering(undefined)}
        />
      )}
      {deleting && (
        <ConfirmDialog
          title={t("deskQuestions::deleteTitle")}
          confirm={t("action::delete")}
          action={() => deleteQuestion(deleting).then(() => showDone(deleting.productName))}
          onClose={() => setDeleting(undefined)}
        >
          <p className={styles.quote}>{deleting.question}</p>
          <p>{t("deskQuestions::deleteText")}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
