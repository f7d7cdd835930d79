import { useQueryClient } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { useUser } from "@/features/account/api/use-user";
import { trackInteraction } from "@/features/consent/public/analytics";
import type { Bidder, BidReply, Product } from "@/lib/api/models";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { sleep, systemClock } from "@/lib/clock";
import { useFormats } from "@/lib/i18n/use-formats";
import { storageSlot } from "@/lib/json-storage";
import { session } from "@/lib/session/browser-session";
import { link } from "@/live/browser-link";
import { pollApi } from "@/live/poll-api";
import { dismissToasts, showToast } from "@/ui/toasts/toast-store";
import { fetchSale } from "./api/fetch-sale";
import { lookUpBid } from "./api/look-up-bid";
import { sendBid } from "./api/send-bid";
import { progressOf, setProgress } from "./bid-progress";
import type { Draft } from "./draft";
import { type PendingBid, PendingBids } from "./pending-bids";
import { BID_LIFE_MS, type BidPorts, type BidResult, findOut, placeBid } from "./place-bid";
import { type BidMessage, CHECKING, isSuccess, resultMessage } from "./public/bid-messages";
import { standingTopic } from "./public/standing";

/** How long a refusal is held back for the figures that explain it. */
const CATCH_UP_MS = 1000;

const NEVER_SENT: BidResult = { type: "lost" };

const bidTopic = ({ requestId }: Draft) => `bid:${requestId}`;

/** Follows bids to their verdicts, tells the bidder, and brings the page up to date. */
export function useBidTracker() {
  const { t } = useTranslation();
  const formats = useFormats();
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  const clientId = useUser()?.user_id;
  const saved = clientId
    ? new PendingBids(storageSlot(() => localStorage, `pending-bids-${clientId}`))
    : null;
  const isSameLogin = () => session.loginId.get() === keys.loginId;

  async function storeReply({ productId, bid }: PendingBid, { bidderAlias, maximum, state }: BidReply) {
    const queryKey = keys.bidder(productId);
    await queryClient.cancelQueries({ queryKey });
    const leading = state.leaderAlias === bidderAlias;
    const planId = queryClient.getQueryData<Bidder>(queryKey)?.planId ?? null;
    queryClient.setQueryData<Bidder>(queryKey, { bidderAlias, maximum, leading, refusal: null, planId });
    link.sales.put(state);
    const newest = link.sales.get(productId);
    if (newest?.leaderAlias === bidderAlias && !newest.outcome) dismissToasts([standingTopic(productId)]);
    trackInteraction("bid", { productId });
    link.events.emit({ type: "bidAccepted", productId, requestId: bid.requestId });
  }

  /** A refusal often means that the page was behind. */
  async function catchUp(productId: number) {
    const fetches = Promise.allSettled([
      refresh(queryClient, keys.bidder(productId)),
      fetchSale(productId).then((state) => isSameLogin() && link.sales.put(state)),
    ]);
    await Promise.race([fetches, sleep(systemClock, CATCH_UP_MS)]);
  }

  function toast({ bid, name, vehicle, href, imageUrl }: PendingBid, message: BidMessage, lasting: boolean) {
    showToast({
      topic: bidTopic(bid),
      tone: message.tone,
      title: t(message.title, { amount: formats.money(bid.amount) }),
      subject: name,
      vehicle,
      detail: message.text && t(message.text),
      href,
      imageUrl,
      lasting,
    });
  }

  /** What the sheet cannot tell, because it is closed or about to close, a toast does. */
  async function track(pending: PendingBid, resumed: boolean, isSheetOpen: () => boolean) {
    const { productId, bid } = pending;
    let doubted = false;
    const ports: BidPorts = {
      clock: systemClock,
      send: (request) => sendBid(productId, request),
      lookUp: (requestId) => lookUpBid(productId, requestId),
      serverTime: pollApi.time,
      stillLoggedIn: isSameLogin,
      onDoubt() {
        doubted = true;
        if (!isSameLogin()) return;
        setProgress(productId, { step: "checking", draft: bid });
        if (!isSheetOpen()) toast(pending, CHECKING, true);
      },
    };
    if (resumed) ports.onDoubt();
    const result = await (resumed ? findOut(bid, ports) : placeBid(bid, ports));
    await conclude(pending, result, () => isSheetOpen() && !(doubted && isSuccess(result)));
    return result;
  }

  async function conclude(pending: PendingBid, result: BidResult, isToldBySheet: () => boolean) {
    const { productId, bid } = pending;
    // The reply may hold figures that only this login may see.
    if (isSameLogin())
      await (result.type === "accepted" ? storeReply(pending, result.reply) : catchUp(productId));
    if (isSameLogin()) {
      setProgress(productId, { step: "done", draft: bid, result });
      if (!isToldBySheet()) toast(pending, resultMessage(result), !isSuccess(result));
      saved?.remove(bid.requestId);
    } else if (session.loginId.get() === null) {
      // The bid stays saved, for the account's next login.
      toast(pending, resultMessage(result), true);
    }
  }

  async function place(product: Product, draft: Draft, isSheetOpen: () => boolean): Promise<BidResult> {
    const { productId, name, vehicle, urlsModel, images } = product;
    const former = progressOf(productId);
    if (former) dismissToasts([bidTopic(former.draft)]);
    setProgress(productId, { step: "sending", draft });

    const nowMs = await link.serverTime();
    const bid = { ...draft, notAfter: new Date((nowMs ?? 0) + BID_LIFE_MS).toISOString() };
    const pending = {
      productId,
      name,
      href: urlsModel.productPagePath,
      vehicle,
      imageUrl: images[0]?.urlSmallSize,
      bid,
    };
    if (nowMs === null || !isSameLogin()) {
      await conclude(pending, NEVER_SENT, isSheetOpen);
      return NEVER_SENT;
    }
    saved?.add(pending);
    return track(pending, false, isSheetOpen);
  }

  /** Looks up the bids that an earlier page left without a verdict. It never sends one again. */
  function resume(): void {
    for (const pending of saved?.all() ?? []) {
      const isTracked = progressOf(pending.productId)?.draft.requestId === pending.bid.requestId;
      if (!isTracked) void track(pending, true, () => false);
    }
  }

  return { clientId, place, resume };
}
