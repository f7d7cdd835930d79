import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useDepositState } from "@/features/payment/api/deposits";
import { depositRules } from "@/features/payment/public/deposit-rules";
import type { Product, SaleState } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import styles from "./bid-sheet.module.css";
import { type Draft, isStale, lowersMaximum } from "./draft";
import { leastAmount, looksMistyped } from "./public/amounts";
import { CostTable } from "./public/cost-table";
import { isProperty } from "./public/sale-wording";

const COST_LABELS = {
  fixed: { amount: "cost::bid", total: "cost::total" },
  auto: { amount: "cost::maximum", total: "cost::totalAtMost" },
} as const;

interface Props {
  product: Product;
  sale: SaleState;
  draft: Draft;
  /** Null unless this bidder leads. */
  leadingMaximum: number | null;
  /** Why no bid can be sent at the moment. */
  obstacle: MessageKey | null;
  sending: boolean;
  onConfirm(): void;
  /** The bid to offer if this one can no longer be sent as it is. */
  next: Draft | null;
  onDraft(draft: Draft): void;
  onClose(): void;
}

export function BidConfirmation({
  product,
  sale,
  draft,
  leadingMaximum,
  obstacle,
  sending,
  onConfirm,
  next,
  onDraft,
  onClose,
}: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [needsSecondYes] = useState(() => looksMistyped(draft.amount, sale));
  const [secondYes, setSecondYes] = useState(false);
  const isForDay = Boolean(useDepositState(sale.productId, sale.requireBankGuarantee).data?.day);
  const amount = formats.money(draft.amount);
  const least = leastAmount(sale, leadingMaximum !== null);

  let warning: string | null = obstacle && t(obstacle);
  if (isStale(draft, leadingMaximum))
    warning ??= t("confirm::maximumChanged", { maximum: formats.money(leadingMaximum ?? 0) });
  if (draft.amount < least) warning ??= t("confirm::overtaken", { amount: formats.money(least) });
  // While the bid is being sent, the price or the maximum that overtakes it may be its own.
  if (sending) warning = null;

  return (
    <>
      {!warning && lowersMaximum(draft) && leadingMaximum !== null && (
        <Callout
          tone="warning"
          title={t("confirm::lowers", { maximum: formats.money(draft.expectedMaximum), amount })}
        />
      )}
      <CostTable amount={draft.amount} labels={COST_LABELS[draft.kind]} product={product} />
      {warning ? (
        <Callout tone="bad" role="alert">
          <p>{warning}</p>
          {!obstacle && next && (
            <Button variant="dark" size="small" className={styles.raise} onClick={() => onDraft(next)}>
              {t("confirm::raise", { amount: formats.money(next.amount) })}
            </Button>
          )}
        </Callout>
      ) : (
        <p className={styles.commitment}>
          {t(draft.kind === "auto" ? "confirm::autoCommitment" : "confirm::fixedCommitment")}
          {product.awardMode === "seller" && ` ${t("confirm::sellerDecides")}`}
        </p>
      )}
      {sale.requireBankGuarantee && (
        <p className={styles.commitment}>
          {depositRules(isForDay, isProperty(product))
            .map((rule) => t(rule))
            .join(" ")}
        </p>
      )}
      {needsSecondYes && (
        <Callout tone="warning" title={t("confirm::largeTitle")}>
          <label className={styles.secondYes}>
            <input
              type="checkbox"
              checked={secondYes}
              onChange={(event) => setSecondYes(event.target.checked)}
            />
            {t("confirm::largeYes", { amount })}
          </label>
        </Callout>
      )}
      <div className={styles.actions}>
        <Button variant="light" disabled={sending} onClick={onClose}>
          {t("confirm::back")}
        </Button>
        <Button
          busy={sending}
          disabled={warning !== null || (needsSecondYes && !secondYes)}
          // This button can open right under the finger, and the rest of a double tap is no consent.
          onClick={(event) => event.detail <= 1 && onConfirm()}
        >
          <span>
            {t("order::submit")} <span className={styles.ordered}>({amount})</span>
          </span>
        </Button>
      </div>
    </>
  );
}
