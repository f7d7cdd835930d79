import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { Purchase } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { WithdrawalFacts } from "./withdrawal-facts";

interface Props {
  purchase: Purchase;
  date: string;
  /** The user has just withdrawn on this page, and the button that had the focus is gone. */
  isNew: boolean;
}

function refundState({ status, refundDue, refunded, paidBy }: Purchase): MessageKey {
  if (status === "returning") return "withdrawal::refundAfterReturn";
  if (status !== "cancelled") return "withdrawal::notReturned";
  if (refundDue > 0) return paidBy === "transfer" ? "withdrawal::transferDue" : "purchase::refundDue";
  return refunded > 0 ? "purchase::refunded" : "withdrawal::nothingPaid";
}

export function WithdrawalReceipt({ purchase, date, isNew }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const received = useRef<HTMLParagraphElement>(null);
  const state = refundState(purchase);
  useEffect(() => {
    if (isNew) received.current?.focus();
  }, [isNew]);

  return (
    <Card title={t("withdrawal::receipt")}>
      <p ref={received} tabIndex={-1}>
        {t("withdrawal::received", { date: formats.fullDateTime(date) })}
      </p>
      <WithdrawalFacts purchase={purchase} />
      <Callout tone={state === "purchase::refunded" ? "good" : "info"} role="status">
        {t(state, { amount: formats.money(purchase.refundDue || purchase.refunded) })}
      </Callout>
    </Card>
  );
}
