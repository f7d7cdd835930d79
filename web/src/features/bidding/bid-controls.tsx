import { type ReactNode, Suspense, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { Bidder, Product, SaleState } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { paths } from "@/lib/paths";
import { useRegisterPath, useReturnUrl } from "@/lib/use-return-url";
import { ButtonLink } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { lazyOrReload } from "@/ui/lazy-or-reload";
import { Skeleton } from "@/ui/skeleton";
import { BarredNote } from "./barred-note";
import { BidConfirmation } from "./bid-confirmation";
import styles from "./bid-controls.module.css";
import { BidFeedback, isOutdated } from "./bid-feedback";
import { BidForm } from "./bid-form";
import { forgetResult, useBidProgress } from "./bid-progress";
import { BidSheet } from "./bid-sheet";
import { BidVerdict } from "./bid-verdict";
import { type Draft, draftBid } from "./draft";
import { EntryConditions } from "./entry-conditions";
import type { BidAccess } from "./public/bid-access";
import { isSuccess } from "./public/bid-messages";
import { isLeading, standingOf } from "./public/standing";
import { StandingNote } from "./public/standing-note";
import { redraft } from "./redraft";
import { useBidTracker } from "./use-bid-tracker";

const DepositBox = lazyOrReload(async () => (await import("./deposit-box")).DepositBox);

/** What a button outside the form needs, to stand in for it. */
export interface Shortcut {
  /** He has begun an amount of his own. */
  typing: boolean;
  /** Opens the confirmation of the least bid. Null when the form is the only way. */
  onLeastBid: (() => void) | null;
}

interface Props {
  product: Product;
  sale: SaleState;
  access: BidAccess;
  bidder: Bidder | undefined;
  children?(shortcut: Shortcut): ReactNode;
}

/** The way of a bid: form, confirmation, result. */
export function BidControls({ product, sale, access, bidder, children }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const returnUrl = useReturnUrl();
  const registerPath = useRegisterPath();
  const { productId } = product;
  const { place } = useBidTracker();
  const progress = useBidProgress(productId);
  const [text, setText] = useState("");
  const [draft, setDraft] = useState<Draft | null>(null);
  const sent = useRef<Draft>(null);
  const onSheet = useRef<Draft>(null);
  const standing = standingOf(sale, bidder);
  const maximum = bidder?.maximum ?? null;
  const leadingMaximum = isLeading(standing) ? maximum : null;
  const underWay = progress !== undefined && progress.step !== "done";
  const obstacle = "reason" in access ? access.reason : null;
  const hasForm = access.type === "open" || access.type === "paused";
  const depositNeeded = access.type === "depositNeeded";
  const typing = text !== "";
  const hasShortcut = access.type === "open" && leadingMaximum === null && !typing && !underWay;

  useEffect(() => () => forgetResult(productId), [productId]);
  useEffect(() => {
    onSheet.current = draft;
    return () => {
      onSheet.current = null;
    };
  }, [draft]);

  function review(next: Draft) {
    if (underWay) return;
    forgetResult(productId);
    setDraft(next);
  }

  async function confirm(confirmed: Draft) {
    // A second press can come before the button has rendered as busy.
    if (sent.current === confirmed) return;
    sent.current = confirmed;
    const result = await place(product, confirmed, () => onSheet.current === confirmed);
    if (isSuccess(result)) setDraft(null);
    if (result.type === "accepted") setText((current) => (current === text ? "" : current));
  }

  function sheet(shown: Draft) {
    const own = progress?.draft.requestId === shown.requestId ? progress : undefined;
    if (own?.step === "done" ? isSuccess(own.result) : !own && access.type === "over") return null;
    const hasVerdict = own !== undefined && own.step !== "sending";
    const onClose = () => setDraft(null);
    const next = access.type === "open" ? redraft(shown, sale, product.bidSteps, leadingMaximum) : null;
    const actions = { next, onDraft: review, onClose };
    return (
      <BidSheet
        title={t(hasVerdict ? "result::title" : "confirm::title")}
        product={product}
        sale={sale}
        onClose={onClose}
      >
        {hasVerdict ? (
          <BidVerdict
            progress={own}
            planId={bidder?.planId}
            standing={
              standing !== "none" &&
              maximum !== null && (
                <StandingNote standing={standing} maximum={maximum} sale={sale} product={product} />
              )
            }
            {...actions}
          />
        ) : (
          <BidConfirmation
            key={shown.requestId}
            product={product}
            sale={sale}
            draft={shown}
            leadingMaximum={leadingMaximum}
            obstacle={obstacle}
            sending={underWay}
            onConfirm={() => confirm(shown)}
            {...actions}
          />
        )}
      </BidSheet>
    );
  }

  return (
    <>
      {(access.type === "loginNeeded" || access.type === "preview") && (
        <>
          <p className={styles.next}>
            {t("bid::next")} <strong>{t("bid::minimum", { amount: formats.money(sale.minBidPrice) })}</strong>
          </p>
          <EntryConditions product={product} sale={sale} />
          {access.type === "preview" ? (
            <Callout tone="info">{t("bid::preview")}</Callout>
          ) : (
            <>
              <ButtonLink to={paths.login(returnUrl)}>{t("bid::logIn")}</ButtonLink>
              <p className={styles.register}>
                {t("login::noAccount")} <Link to={registerPath}>{t("account::register")}</Link>
              </p>
            </>
          )}
        </>
      )}
      {access.type === "over" && (
        <ButtonLink variant="dark" to={product.urlsModel.categoryPath}>
          {t("catalogue::similar")}
        </ButtonLink>
      )}
      {progress && !isOutdated(progress, sale, maximum) && <BidFeedback progress={progress} />}
      {access.type === "unknown" && <Skeleton height="11rem" />}
      {access.type === "barred" && <BarredNote product={product} bar={access} />}
      {(access.type === "paused" || access.type === "held") && (
        <Callout tone="warning" role="status">
          {t(access.reason)}
        </Callout>
      )}
      {bidder?.planId && access.type !== "over" && (
        <Callout tone="info">
          {t("planNote::inPlan")} <Link to={paths.plan(bidder.planId)}>{t("planNote::see")}</Link>
        </Callout>
      )}
      {hasForm && (
        <BidForm
          sale={sale}
          ladder={product.bidSteps}
          leadingMaximum={leadingMaximum}
          text={text}
          onTextChange={setText}
          disabled={access.type === "paused" || progress?.step === "checking"}
          onDraft={review}
        />
      )}
      {sale.requireBankGuarantee && (hasForm || depositNeeded) && (
        <Suspense>
          <DepositBox product={product} sale={sale} needed={depositNeeded} />
        </Suspense>
      )}
      {children?.({
        typing,
        onLeastBid: hasShortcut ? () => review(draftBid("fixed", sale.minBidPrice, null)) : null,
      })}
      {draft && sheet(draft)}
    </>
  );
}
