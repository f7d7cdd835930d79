import { IconMessageQuestion } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import type { Schemas } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import layout from "@/ui/console/console.module.css";
import { FilterTabs } from "@/ui/console/filter-tabs";
import { PagedList } from "@/ui/console/paged-list";
import { useUrlFilter } from "@/ui/console/use-url-filter";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { VehicleFacts } from "@/ui/vehicle-facts";
import { AnswerDialog } from "./answer-dialog";
import { deleteQuestion, useQuestions } from "./api/questions";
import styles from "./desk.module.css";
import { LotLink } from "./lot-link";
import { useDoneNotice } from "./use-done-notice";

export function QuestionsPage() {
  const { t } = useTranslation();
  const formats = useFormats();
  const { questionsToAnswer } = useSellerOverview();
  const [filter, setFilter] = useUrlFilter("statut", ["waiting", "answered"]);
  const list = useQuestions(filter === "answered");
  const [answering, setAnswering] = useState<Schemas["SellerQuestion"]>();
  const [deleting, setDeleting] = useState<Schemas["SellerQuestion"]>();
  const { doneNotice, showDone } = useDoneNotice();

  return (
    <>
      <PageHead title={t("sellerNav::questions")} intro={t("deskQuestions::intro")} />
      <FilterTabs
        label={t("desk::filter")}
        value={filter}
        onChange={setFilter}
        options={[
          { value: "waiting", label: t("deskQuestions::toAnswer"), count: questionsToAnswer },
          { value: "answered", label: t("deskQuestions::answered") },
        ]}
      />
      {doneNotice}
      <PagedList
        list={list}
        empty={
          <EmptyState
            icon={IconMessageQuestion}
            title={t(filter === "waiting" ? "deskQuestions::none" : "desk::nothingHere")}
            text={t("desk::live")}
          />
        }
      >
        {(questions) =>
          questions.map((question) => (
            <article key={question.id} className={styles.item}>
              <div className={layout.spread}>
                <h2>
                  <LotLink productId={question.productId} name={question.productName} />
                  <VehicleFacts vehicle={question.vehicle} />
                </h2>
                <p className={layout.note}>{formats.shortDateTime(question.date)}</p>
              </div>
              <p className={layout.typed}>{question.question}</p>
              {question.answer !== null && (
                <>
                  <h3>{t("deskQuestions::yourAnswer")}</h3>
                  <p className={styles.quote}>{question.answer}</p>
                </>
              )}
              <div className={layout.row}>
                <Button
                  variant={question.answer === null ? "dark" : "light"}
                  size="small"
                  onClick={() => setAnswering(question)}
                >
                  {t(question.answer === null ? "deskQuestions::answer" : "deskQuestions::correct")}
                </Button>
                {question.answer === null && (
                  <Button variant="light" size="small" onClick={() => setDeleting(question)}>
                    {t("action::delete")}
                  </Button>
                )}
              </div>
            </article>
          ))
        }
      </PagedList>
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
