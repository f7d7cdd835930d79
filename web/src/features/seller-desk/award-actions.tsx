import type { TFunction } from "i18next";
import type { Schemas } from "@/lib/api/models";
import { Callout } from "@/ui/callout";
import type { RowAction } from "@/ui/console/table/row-action-dialog";
import type { Actor } from "./actor";
import { type Award, decideAward } from "./api/awards";
import { refundsOf } from "./refunds";

/** The decisions for a selection. A cancellation or a return is left out, since each has its own refunds to read. */
export function awardActions(t: TFunction, actor: Actor): RowAction<Award>[] {
  const on = (decision: Schemas["Decision"], also = (_: Schemas["Purchase"]) => true) => ({
    appliesTo: ({ decisions, purchase }: Award) => decisions.includes(decision) && also(purchase),
    run: ({ purchase, buyer }: Award, reason: string) =>
      decideAward(actor, purchase.productId, {
        decision,
        reason: reason || undefined,
        buyerId: buyer.clientId,
      }),
  });
  const reason = { hint: t("deskDecision::reasonHint") };

  return [
    {
      ...on("accept"),
      label: t("deskDecision::accept"),
      text: t("listActions::acceptAward"),
      amountOf: ({ purchase }) => purchase.cost.price,
      preview(awards) {
        const total = awards.filter(({ purchase }) => purchase.origin === "under_reserve").length;
        return total > 0 && <Callout tone="warning">{t("listActions::underReserve", { total })}</Callout>;
      },
    },
    { ...on("refuse"), label: t("deskDecision::refuse"), text: t("listActions::refuseAward"), reason },
    {
      ...on("transfer_received", ({ status }) => status !== "cancelled"),
      label: t("deskDecision::transferReceived"),
      text: t("deskDecision::transferText"),
      amountOf: ({ purchase }) => purchase.amountDue,
    },
    {
      ...on("refund_sent"),
      label: t("deskDecision::refundSent"),
      text: t("deskDecision::refundSentText"),
      amountOf: ({ purchase }) => refundsOf(purchase).paymentByTransfer,
    },
    {
      ...on("default", ({ isProperty }) => !isProperty),
      label: t("deskDecision::default"),
      text: t("deskDecision::defaultText"),
    },
    {
      ...on("second_chance"),
      label: t("listActions::secondChance"),
      text: t("listActions::secondChanceText"),
    },
    {
      ...on("reissue_invoice"),
      label: t("deskDecision::reissue"),
      text: t("deskDecision::reissueText"),
      reason,
    },
  ];
}
