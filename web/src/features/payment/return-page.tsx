import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router";
import { errorCode } from "@/lib/api/envelope";
import type { AttemptStatus, Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import { paths } from "@/lib/paths";
import { ButtonLink } from "@/ui/button";
import { Callout, type CalloutTone } from "@/ui/callout";
import { Card } from "@/ui/card";
import { PageHead } from "@/ui/page-head";
import { Pending } from "@/ui/pending";
import { useAttempt } from "./api/use-attempt";
import { usePurchases } from "./api/use-purchases";
import { returningReference } from "./card-page";
import styles from "./payment.module.css";

/** A card that its bank has accepted is told by what became of the money. */
type Outcome = Exclude<AttemptStatus, "accepted"> | Schemas["AttemptOutcome"] | "checking";

const OUTCOMES: Record<Outcome, { tone: CalloutTone; title: MessageKey; text: MessageKey }> = {
  checking: { tone: "info", title: "cardReturn::checking", text: "cardReturn::checkingText" },
  open: { tone: "warning", title: "cardReturn::open", text: "cardReturn::openText" },
  pending: { tone: "info", title: "cardReturn::pending", text: "cardReturn::pendingText" },
  refused: { tone: "bad", title: "cardReturn::refused", text: "cardReturn::refusedText" },
  expired: { tone: "warning", title: "cardReturn::expired", text: "cardReturn::expiredText" },
  review: { tone: "warning", title: "cardReturn::review", text: "cardReturn::reviewText" },
  paid: { tone: "good", title: "cardReturn::accepted", text: "cardReturn::acceptedText" },
  held: { tone: "good", title: "cardReturn::held", text: "cardReturn::heldText" },
  released: { tone: "warning", title: "cardReturn::released", text: "cardReturn::releasedText" },
  refund_due: { tone: "warning", title: "cardReturn::refundDue", text: "cardReturn::refundDueText" },
  refunded: { tone: "neutral", title: "cardReturn::refunded", text: "cardReturn::refundedText" },
};

export function ReturnPage() {
  const { t } = useTranslation();
  const [query] = useSearchParams();
  const reference = returningReference(query);
  return (
    <>
      <PageHead title={t("cardReturn::title")} />
      <Card>{reference ? <AttemptOutcome key={reference} reference={reference} /> : <UnknownAttempt />}</Card>
    </>
  );
}

function UnknownAttempt() {
  const { t } = useTranslation();
  return (
    <>
      <Callout tone="warning">{t("cardReturn::unknown")}</Callout>
      <div className={styles.actions}>
        <ButtonLink to={paths.payments}>{t("purchases::title")}</ButtonLink>
      </div>
    </>
  );
}

function AttemptOutcome({ reference }: { reference: string }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { query, inquired } = useAttempt(reference);
  const { data: attempt, error } = query;
  const purchase = usePurchases(attempt?.purpose === "payment" ? [attempt.productId] : []).data?.[0];

  if (errorCode(error) === "not_found") return <UnknownAttempt />;
  if (!attempt) return <Pending query={query} height="9rem" />;

  const isDeposit = attempt.purpose === "deposit";
  let outcome: Outcome = attempt.status === "accepted" ? (attempt.outcome ?? "review") : attempt.status;
  if (outcome === "open" && !inquired) outcome = "checking";
  const { tone, title, text } = OUTCOMES[outcome];
  const purchasePath = purchase ? paths.payment(purchase.sellerId, purchase.productId) : paths.payments;
  const way: { to: string; label: MessageKey } = !isDeposit
    ? { to: purchasePath, label: purchase ? "cardReturn::toPurchase" : "purchases::title" }
    : attempt.saleDayId
      ? { to: paths.saleDay(attempt.saleDayId), label: "dayDeposit::toDay" }
      : { to: paths.product(attempt.productId), label: "cardReturn::toLot" };

  return (
    <>
      <Callout tone={tone} title={t(title)} role="status">
        {t(text, { amount: formats.money(attempt.amount) })}
      </Callout>
      <p className={`${styles.note} ${styles.prose}`}>{t("cardReturn::reference", { reference })}</p>
      <div className={styles.actions}>
        <ButtonLink replace variant={outcome === "checking" ? "light" : "electric"} to={way.to}>
          {t(way.label)}
        </ButtonLink>
      </div>
    </>
  );
}
