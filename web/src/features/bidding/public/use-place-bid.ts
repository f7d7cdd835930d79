import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { trackInteraction } from "@/features/consent/public/analytics";
import type { Bidder, BidReply, Product } from "@/lib/api/models";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { systemClock } from "@/lib/clock";
import { useFormats } from "@/lib/i18n/use-formats";
import { session } from "@/lib/session/browser-session";
import { link } from "@/live/browser-link";
import { dismissToast, showToast } from "@/ui/toasts/toast-store";
import { fetchSale } from "../api/fetch-sale";
import { lookUpBid } from "../api/look-up-bid";
import { sendBid } from "../api/send-bid";
import { resultMessage } from "../bid-messages";
import type { Draft } from "../draft";
import { type BidResult, placeBid } from "../place-bid";
import { standingTopic } from "./standing";

export type BidProgress =
  | { step: "idle" }
  | { step: "sending" | "checking"; draft: Draft }
  | { step: "done"; draft: Draft; result: BidResult };

/** Places bids on a lot, and brings the page up to date with what came of them. */
export function usePlaceBid(product: Product) {
  const { productId } = product;
  const { t } = useTranslation();
  const formats = useFormats();
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  const isSameLogin = () => session.loginId.get() === keys.loginId;
  const [unconfirmed, setUnconfirmed] = useState<Draft>();
  const mounted = useRef(false);
  const queryKey = keys.bidder(productId);

  useEffect(() => {
    mounted.current = true;
    return () => {
      mounted.current = false;
    };
  }, []);

  async function storeReply({ bidderAlias, maximum, state }: BidReply) {
    await queryClient.cancelQueries({ queryKey });
    const leading = state.leaderAlias === bidderAlias;
    queryClient.setQueryData<Bidder>(queryKey, { bidderAlias, maximum, leading, refusal: null });
    link.sales.put(state);
    if (link.sales.get(productId)?.leaderAlias === bidderAlias) dismissToast(standingTopic(productId));
    trackInteraction("bid", { productId });
    link.events.emit({ type: "bidAccepted" });
  }

  /** A refusal often means that the page was behind. */
  function catchUp() {
    void refresh(queryClient, queryKey);
    fetchSale(productId).then(
      (state) => isSameLogin() && link.sales.put(state),
      () => undefined,
    );
  }

  function showResultToast(draft: Draft, result: BidResult) {
    const { tone, title } = resultMessage(result);
    showToast({
      topic: `bid:${draft.requestId}`,
      tone,
      title: t(title, { amount: formats.money(draft.amount) }),
      subject: product.name,
      href: product.urlsModel.productPagePath,
      imageUrl: product.images[0]?.urlSmallSize,
    });
  }

  const { mutateAsync, reset, data, variables, isPending } = useMutation({
    async mutationFn(draft: Draft) {
      const result = await placeBid(draft, {
        clock: systemClock,
        send: (request) => sendBid(productId, request),
        lookUp: (requestId) => lookUpBid(productId, requestId),
        stillLoggedIn: isSameLogin,
        onDoubt: () => setUnconfirmed(draft),
      });
      // The reply may hold figures that only this login may see.
      if (!isSameLogin()) return result;
      if (result.type === "accepted") await storeReply(result.reply);
      else catchUp();
      if (!mounted.current) showResultToast(draft, result);
      return result;
    },
  });

  let progress: BidProgress = { step: "idle" };
  if (isPending) progress = { step: unconfirmed === variables ? "checking" : "sending", draft: variables };
  else if (data) progress = { step: "done", draft: variables, result: data };

  return { progress, place: mutateAsync, forget: reset };
}
