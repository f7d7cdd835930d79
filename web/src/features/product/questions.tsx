import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Product } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { useSale } from "@/live/use-sale";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Pending } from "@/ui/pending";
import { useQuestions } from "./api/questions";
import { QuestionForm } from "./question-form";
import styles from "./questions.module.css";

const SHOWN = 5;

export function Questions({ product }: { product: Product }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const query = useQuestions(product.productId);
  const { data: questions } = query;
  const [showAll, setShowAll] = useState(false);
  const latest = questions?.toSorted((a, b) => b.id - a.id) ?? [];

  return (
    <Card title={t("lotQuestions::title")}>
      {!questions && <Pending query={query} height="1.5rem" />}
      {questions?.length === 0 && <p className={styles.note}>{t("lotQuestions::none")}</p>}
      {latest.length > 0 && (
        <ul className={styles.list}>
          {(showAll ? latest : latest.slice(0, SHOWN)).map(({ id, question, answer, answerDate }) => (
            <li key={id}>
              <p className={styles.question}>{question}</p>
              {answer && answerDate ? (
                <div className={styles.answer}>
                  <p>{answer}</p>
                  <p className={styles.note}>
                    {t("lotQuestions::answered", { date: formats.day(answerDate) })}
                  </p>
                </div>
              ) : (
                <Badge>{t("lotQuestions::waiting")}</Badge>
              )}
            </li>
          ))}
        </ul>
      )}
      {latest.length > SHOWN && (
        <Button variant="light" size="small" aria-expanded={showAll} onClick={() => setShowAll(!showAll)}>
          {t(showAll ? "lotQuestions::fewer" : "lotQuestions::all")}
        </Button>
      )}
      <UntilTheClose product={product} />
    </Card>
  );
}

function UntilTheClose({ product }: { product: Product }) {
  const { status } = useSale(product.saleState);
  return status !== "Finished" && <QuestionForm productId={product.productId} />;
}
