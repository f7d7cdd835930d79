import { useCallback } from "react";
import { useTranslation } from "react-i18next";
import { ContactCard } from "@/features/staff/public/contact-card";
import { ApiError } from "@/lib/api/envelope";
import { classNames } from "@/lib/class-names";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import layout from "@/ui/console/console.module.css";
import { type ErrorWords, Failure } from "@/ui/console/failure";
import { useHandOver, type YardLot } from "../api/pick-ups";
import { GoneLots } from "./gone-lots";
import { HandoverForm } from "./handover-form";
import styles from "./yard.module.css";

const WORDS: ErrorWords = { conflict: "yard::overtaken", not_found: "yard::unknown" };

interface Props {
  code: string;
  /** The first is of the code's own basket. */
  lots: YardLot[];
  onNext(): void;
}

export function HandoverSheet({ code, lots, onNext }: Props) {
  const { t } = useTranslation();
  const handOver = useHandOver(code);
  const focus = useCallback((verdict: HTMLElement | null) => verdict?.focus(), []);
  const [first] = lots;
  if (!first) return null;
  const waiting = lots.filter(({ purchase }) => purchase.status === "paid");
  const gone = lots.filter(({ purchase }) => purchase.status !== "paid");
  const { basketId } = first.purchase;

  function verdict() {
    const { error } = handOver;
    // A lot that was cancelled is no longer among those that the code opens.
    if (error instanceof ApiError && error.field === "lots")
      return (
        <Callout tone="bad" role="alert">
          {t("yard::overtaken")}
        </Callout>
      );
    if (error) return <Failure error={error} words={WORDS} />;
    if (handOver.isSuccess)
      return <Callout tone="good" title={t("yard::recorded", { count: handOver.variables.length })} />;
    if (waiting.length === 0) return <Callout tone="bad" title={t("yard::allGone")} />;
    const isSpent = waiting.every(({ purchase }) => purchase.basketId !== basketId);
    return isSpent ? (
      <Callout tone="warning" title={t("yard::ownGone")} />
    ) : (
      <Callout tone="good" title={t("yard::valid", { count: waiting.length })}>
        {t("yard::checkPerson")}
      </Callout>
    );
  }

  return (
    <div className={classNames(layout.stack, styles.sheet)}>
      {/* Each outcome takes the focus, which brings it into view from the foot of a long list. */}
      <div ref={handOver.isPending ? undefined : focus} tabIndex={-1} className={styles.verdict}>
        {verdict()}
      </div>
      {handOver.isSuccess && <GoneLots lots={gone} />}
      {waiting.length > 0 && (
        <HandoverForm
          lots={waiting}
          basketId={basketId}
          isSending={handOver.isPending}
          onSend={handOver.mutate}
        >
          <ContactCard contact={first.buyer} brief />
        </HandoverForm>
      )}
      {!handOver.isSuccess && <GoneLots lots={gone} />}
      {waiting.length === 0 && (
        <Card title={t("deskSales::buyer")}>
          <ContactCard contact={first.buyer} brief />
        </Card>
      )}
      <Button variant={waiting.length > 0 ? "light" : "dark"} onClick={onNext}>
        {t("yard::next")}
      </Button>
    </div>
  );
}
