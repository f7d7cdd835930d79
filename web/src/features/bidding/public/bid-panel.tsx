import { Suspense, useRef } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "react-router";
import { usePurchases } from "@/features/payment/api/use-purchases";
import type { Bidder, Product, SaleState } from "@/lib/api/models";
import { lazyOrBlank } from "@/lib/lazy-or-blank";
import { BID_HASH } from "@/lib/paths";
import { useLoginId } from "@/lib/session/use-login-id";
import { Callout } from "@/ui/callout";
import { lazyOrReload } from "@/ui/lazy-or-reload";
import { BidBar } from "../bid-bar";
import { BidControls } from "../bid-controls";
import { ExtensionNote } from "../extension-note";
import { PriceAnnouncer } from "../price-announcer";
import { SaleFigures } from "../sale-figures";
import { SaleTerms } from "../sale-terms";
import { useBidAccess } from "../use-bid-access";
import styles from "./bid-panel.module.css";
import { standingOf } from "./standing";
import { StandingNote } from "./standing-note";

// It is of no use before the close.
const PurchaseNote = lazyOrReload(async () => (await import("../purchase-note")).PurchaseNote);
const BidInvitation = lazyOrBlank(async () => (await import("../bid-invitation")).BidInvitation);

interface Props {
  product: Product;
  sale: SaleState;
  bidder: Bidder | undefined;
}

export function BidPanel({ product, sale, bidder }: Props) {
  const { t } = useTranslation();
  const controls = useRef<HTMLDivElement>(null);
  const isInvited = useLocation().hash === BID_HASH;
  const loginId = useLoginId();
  const standing = standingOf(sale, bidder);
  const maximum = bidder?.maximum ?? null;
  const access = useBidAccess(sale, bidder, product.isPublished);
  const mayHaveBought = access.type === "over" && standing !== "none";
  const purchase = usePurchases(mayHaveBought ? [sale.productId] : [], { expected: standing !== "lost" })
    .data?.[0];
  const hasBar = access.type !== "over" && access.type !== "preview";
  const note = standing !== "none" && maximum !== null && (
    <StandingNote standing={standing} maximum={maximum} sale={sale} product={product} />
  );

  return (
    <section className={styles.panel} aria-label={t("bid::panel")}>
      <SaleFigures sale={sale} legalMode={product.legalMode} />
      <PriceAnnouncer sale={sale} />
      <ExtensionNote sale={sale} interventions={product.interventions} />
      <div className={styles.standing} aria-live="polite">
        {sale.outcome === "withdrawn" && (
          <Callout tone="neutral" title={t("notice::withdrawn")}>
            {product.withdrawalReason}
          </Callout>
        )}
        {purchase ? (
          <Suspense fallback={note}>
            <PurchaseNote purchase={purchase} />
          </Suspense>
        ) : (
          note
        )}
      </div>
      <div ref={controls} className={styles.controls} tabIndex={-1}>
        {/* What one account typed or drafted must not pass to the next. */}
        <BidControls key={loginId} product={product} sale={sale} access={access} bidder={bidder}>
          {(shortcut) => (
            <>
              {hasBar && <BidBar sale={sale} standing={standing} controls={controls} {...shortcut} />}
              <Suspense>
                {isInvited && <BidInvitation productId={sale.productId} controls={controls} {...shortcut} />}
              </Suspense>
            </>
          )}
        </BidControls>
      </div>
      {access.type !== "over" && <SaleTerms product={product} />}
    </section>
  );
}
