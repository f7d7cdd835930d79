import { type ReactNode, Suspense, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { Product, SaleState } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { paths } from "@/lib/paths";
import { useRegisterPath, useReturnUrl } from "@/lib/use-return-url";
import { ButtonLink } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { lazyOrReload } from "@/ui/lazy-or-reload";
import { Skeleton } from "@/ui/skeleton";
import { BarredNote } from "./barred-note";
import styles from "./bid-controls.module.css";
import { BidFeedback } from "./bid-feedback";
import { BidForm } from "./bid-form";
import { ConfirmDialog } from "./confirm-dialog";
import { type Draft, draftBid } from "./draft";
import { EntryConditions } from "./entry-conditions";
import type { BidAccess } from "./public/bid-access";
import { usePlaceBid } from "./public/use-place-bid";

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
  leadingMaximum: number | null;
  children?(shortcut: Shortcut): ReactNode;
}

/** The way of a bid: form, confirmation, result. */
export function BidControls({ product, sale, access, leadingMaximum, children }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const returnUrl = useReturnUrl();
  const registerPath = useRegisterPath();
  const { progress, place, forget } = usePlaceBid(product);
  const [text, setText] = useState("");
  const [draft, setDraft] = useState<Draft | null>(null);
  const sent = useRef<Draft>(null);
  const underWay = progress.step === "sending" || progress.step === "checking";
  const obstacle = "reason" in access ? access.reason : null;
  const hasForm = access.type === "open" || access.type === "paused";
  const depositNeeded = access.type === "depositNeeded";
  const typing = text !== "";
  const hasShortcut =
    access.type === "open" && leadingMaximum === null && !typing && progress.step !== "checking";

  function review(next: Draft) {
    if (underWay) return;
    forget();
    setDraft(next);
  }

  async function confirm(confirmed: Draft) {
    // A second press can come before the button has rendered as busy.
    if (sent.current === confirmed) return;
    sent.current = confirmed;
    const result = await place(confirmed);
    setDraft(null);
    if (result.type === "accepted") setText((current) => (current === text ? "" : current));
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
      <BidFeedback progress={progress} sale={sale} />
      {access.type === "unknown" && <Skeleton height="11rem" />}
      {access.type === "barred" && <BarredNote product={product} bar={access} />}
      {access.type === "paused" && (
        <Callout tone="warning" role="status">
          {t(access.reason)}
        </Callout>
      )}
      {hasForm && (
        <BidForm
          sale={sale}
          ladder={product.bidSteps}
          leadingMaximum={leadingMaximum}
          text={text}
          onTextChange={setText}
          disabled={access.type === "paused" || progress.step === "checking"}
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
        onLeastBid: hasShortcut ? () => review(draftBid("fixed", sale.minBidPrice)) : null,
      })}
      {draft && access.type !== "over" && progress.step !== "checking" && progress.step !== "done" && (
        <ConfirmDialog
          key={draft.requestId}
          product={product}
          sale={sale}
          draft={draft}
          leading={leadingMaximum !== null}
          obstacle={obstacle}
          sending={underWay}
          onConfirm={() => confirm(draft)}
          onRaise={(amount) => setDraft(draftBid(draft.kind, amount))}
          onClose={() => setDraft(null)}
        />
      )}
    </>
  );
}
