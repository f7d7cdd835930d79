import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router";
import { errorCode } from "@/lib/api/envelope";
import type { AttemptStatus, Purchase, Schemas } from "@/lib/api/models";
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
import { basketPath } from "./public/payment-paths";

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

/** `purchase` is the lot that the card was for, if it was for just one. */
function wayBack(attempt: Schemas["CardAttempt"], purchase?: Purchase): { to: string; label: MessageKey } {
  const { purpose, saleDayId, productId, basketId } = attempt;
  if (purpose === "deposit") {
    return saleDayId
      ? { to: paths.saleDay(saleDayId), label: "dayDeposit::toDay" }
      : { to: paths.product(productId), label: "cardReturn::toLot" };
  }
  if (purchase && !purchase.saleDay)
    return { to: paths.payment(purchase.sellerId, productId), label: "cardReturn::toPurchase" };
  return basketId
    ? { to: basketPath(basketId), label: "cardReturn::toBasket" }
    : { to: paths.payments, label: "cardReturn::toPurchases" };
}

function AttemptOutcome({ reference }: { reference: string }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { query, inquired } = useAttempt(reference);
  const { data: attempt, error } = query;
  const isForOneLot = attempt?.purpose === "payment" && attempt.productIds.length === 1;
  const purchases = usePurchases(isForOneLot ? attempt.productIds : []);

  if (errorCode(error) === "not_found") return <UnknownAttempt />;
  if (!attempt) return <Pending query={query} height="9rem" />;

  let outcome: Outcome = attempt.status === "accepted" ? (attempt.outcome ?? "review") : attempt.status;
  if (outcome === "open" && !inquired) outcome = "checking";
  const { tone, title, text } = OUTCOMES[outcome];
  const way = wayBack(attempt, purchases.data?.[0]);

  return (
    <>
      <Callout tone={tone} title={t(title)} role="status">
        {t(text, { amount: formats.money(attempt.amount) })}
      </Callout>
      <p className={`${styles.note} ${styles.prose}`}>{t("cardReturn::reference", { reference })}</p>
      <div className={styles.actions}>
        {!purchases.isLoading && (
          <ButtonLink replace variant={outcome === "checking" ? "light" : "electric"} to={way.to}>
            {t(way.label)}
          </ButtonLink>
        )}
      </div>
    </>
  );
}
