import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Countdown } from "@/features/catalogue/public/countdown";
import { priceLabel } from "@/features/catalogue/public/sale-labels";
import type { Product, SaleState } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Dialog } from "@/ui/dialog";
import { Picture } from "@/ui/picture";
import { leastAmount, looksMistyped } from "./amounts";
import styles from "./confirm-dialog.module.css";
import { CostTable } from "./cost-table";
import type { Draft } from "./draft";
import { isProperty } from "./public/sale-wording";

interface Props {
  product: Product;
  sale: SaleState;
  draft: Draft;
  leading: boolean;
  /** Why no bid can be sent at the moment. */
  obstacle: MessageKey | null;
  sending: boolean;
  onConfirm(): void;
  /** Asks for another draft, of this amount, in place of one that the price has overtaken. */
  onRaise(amount: number): void;
  onClose(): void;
}

export function ConfirmDialog({
  product,
  sale,
  draft,
  leading,
  obstacle,
  sending,
  onConfirm,
  onRaise,
  onClose,
}: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [needsSecondYes] = useState(() => looksMistyped(draft.amount, sale));
  const [secondYes, setSecondYes] = useState(false);
  const amount = formats.money(draft.amount);
  const least = leastAmount(sale, leading);

  // While the bid is being sent, the price that overtakes it may be its own.
  const warning = sending ? null : (obstacle ?? (draft.amount < least ? "confirm::overtaken" : null));

  return (
    <Dialog title={t("confirm::title")} onClose={onClose}>
      <div className={styles.lot}>
        <Picture src={product.images[0]?.urlSmallSize} alt="" />
        <div>
          <strong>{product.name}</strong>
          <p className={styles.live}>
            <span>
              {t(priceLabel(sale))} {formats.money(sale.currentPrice)}
            </span>
            <Countdown sale={sale} />
          </p>
        </div>
      </div>
      <CostTable draft={draft} product={product} />
      {warning ? (
        <Callout tone="bad" role="alert">
          <p>{t(warning, { amount: formats.money(least) })}</p>
          {!obstacle && (
            <Button variant="dark" size="small" className={styles.raise} onClick={() => onRaise(least)}>
              {t("confirm::raise", { amount: formats.money(least) })}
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
          {t(isProperty(product) ? "deposit::ifWonProperty" : "deposit::ifWon")} {t("deposit::ifLost")}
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
          {t("confirm::submit", { amount })}
        </Button>
      </div>
    </Dialog>
  );
}
