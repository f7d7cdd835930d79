import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useDepositState } from "@/features/payment/api/deposits";
import { CoverNote } from "@/features/payment/public/cover-note";
import { DepositDialog } from "@/features/payment/public/deposit-dialog";
import { DepositNote } from "@/features/payment/public/deposit-note";
import type { Product, SaleState } from "@/lib/api/models";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useFormats } from "@/lib/i18n/use-formats";
import { link } from "@/live/browser-link";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Skeleton } from "@/ui/skeleton";
import { isProperty } from "./public/sale-wording";

const DAY_MS = 86_400_000;

interface Props {
  product: Product;
  sale: SaleState;
  /** Whether the server would refuse a bid for want of a deposit. */
  needed: boolean;
  /** The lot only stands for its sale day. */
  forDay?: boolean;
}

/** The deposit of a bidder who lacks nothing else: to leave, awaited, in force or to renew. */
export function DepositBox({ product, sale, needed, forDay }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const queryClient = useQueryClient();
  const keys = useQueryKeys();

  const { productId } = product;
  const { data: state, isError, refetch } = useDepositState(productId);
  const [open, setOpen] = useState(false);

  // When a hold lapses, either answer may be the first to tell.
  const disagree = state !== undefined && state.isRequired !== needed;
  useEffect(() => {
    if (!disagree) return;
    void refresh(queryClient, keys.bidder(productId));
    void refresh(queryClient, keys.deposit(productId));
  }, [disagree, queryClient, keys, productId]);

  if (!state) {
    if (!needed) return null;
    if (!isError) return <Skeleton height="7rem" />;
    return (
      <>
        <Callout tone="warning">{t("refusal::depositRequired")}</Callout>
        <Button onClick={() => refetch()}>{t("action::retry")}</Button>
      </>
    );
  }

  const { deposit, isRequired, lapsesBeforeEnd, mustRenew, transfer, cardInDoubt, day } = state;
  const amount = formats.money(state.amount);
  const hold = deposit?.status === "held" ? deposit.expirationDate : null;
  const nowMs = link.serverClock.now();
  const lapsed = hold !== null && Date.parse(hold) <= nowMs;
  const canAct = (isRequired || lapsesBeforeEnd) && !cardInDoubt;
  if (open && !canAct) setOpen(false);

  function note() {
    if (cardInDoubt) {
      return (
        <Callout tone="info" title={t("awardStep::cardInDoubt")}>
          {t("deposit::cardInDoubt")}
        </Callout>
      );
    }
    if (transfer) {
      return (
        <Callout tone="info" title={`${t("depositStep::awaited")} · ${amount}`}>
          {t("depositText::awaited")}
        </Callout>
      );
    }
    if (isRequired && !lapsed) {
      return (
        <Callout tone="warning">
          {t("deposit::required", { amount })} {day && t("dayDeposit::covers", { count: day.coveredLots })}
        </Callout>
      );
    }
    if (lapsesBeforeEnd && hold && !lapsed) {
      return (
        <Callout tone={mustRenew ? "warning" : "neutral"} title={`${t("depositStep::held")} · ${amount}`}>
          {t(mustRenew ? "deposit::mustRenew" : "deposit::lapsesBeforeEnd", { date: formats.dateTime(hold) })}
        </Callout>
      );
    }
    if (day && !isRequired) return null;
    return deposit && <DepositNote deposit={deposit} />;
  }

  return (
    <>
      <div role="status">{note()}</div>
      {day && !isRequired && <CoverNote cover={day} productId={forDay ? undefined : productId} />}
      {canAct && (isRequired || mustRenew || transfer) && (
        <Button variant={isRequired && !transfer ? "electric" : "light"} onClick={() => setOpen(true)}>
          {t(transfer ? "deposit::seeTransfer" : hold ? "deposit::renew" : "deposit::leave")}
        </Button>
      )}
      {open && (
        <DepositDialog
          productId={productId}
          isProperty={isProperty(product)}
          state={state}
          outlastsHold={Date.parse(sale.endDate) > nowMs + state.holdDays * DAY_MS}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
