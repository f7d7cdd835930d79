import type { TFunction } from "i18next";
import type { Schemas } from "@/lib/api/models";
import { Callout } from "@/ui/callout";
import type { RowAction } from "@/ui/console/table/row-action-dialog";
import type { Actor } from "./actor";
import { type Award, decideAward, decideAwards, remindBuyers } from "./api/awards";
import { outcomesOf } from "./api/tally";
import { AWARD_REFUSALS, REMINDER_REFUSALS } from "./award-wording";
import { RefundTotal } from "./refund-notice";
import { refundsOf } from "./refunds";

const lotOf = ({ purchase }: Award) => [purchase.productId];

export const reminderAction = (t: TFunction): RowAction<Award> => ({
  label: t("deskMoney::remind"),
  text: t("deskMoney::remindText"),
  appliesTo: ({ canRemind }) => canRemind,
  amountOf: ({ purchase }) => purchase.amountDue,
  runAll: async (awards) => outcomesOf(await remindBuyers(awards), lotOf),
  words: REMINDER_REFUSALS,
});

/** The decisions for a selection. A return is left out, since each lot must be seen to be back. */
export function awardActions(t: TFunction, actor: Actor): RowAction<Award>[] {
  const on = (decision: Schemas["Decision"], also = (_: Schemas["Purchase"]) => true) => ({
    appliesTo: ({ decisions, purchase }: Award) => decisions.includes(decision) && also(purchase),
    words: AWARD_REFUSALS,
    // An administrator's selection may span sellers, and only a seller has a route for one.
    ...(actor === "seller"
      ? {
          runAll: async (awards: Award[], reason: string) =>
            outcomesOf(await decideAwards(awards, decision, reason || undefined), lotOf),
        }
      : {
          run: (award: Award, reason: string) => decideAward(actor, award, decision, reason || undefined),
        }),
  });
  const reason = { hint: t("deskDecision::reasonHint") };
  const paidInFull: RowAction<Award> = {
    ...on("transfer_received", ({ status }) => status !== "cancelled"),
    label: t("deskDecision::transferReceived"),
    text: t("deskDecision::transferText"),
    amountOf: ({ purchase }) => purchase.amountDue,
  };

  return [
    {
      ...on("accept"),
      label: t("deskDecision::accept"),
      text: t("listActions::acceptAward"),
      amountOf: ({ purchase }) => purchase.cost.price,
      preview(awards) {
        const total = awards.filter(({ purchase }) => purchase.origin === "under_reserve").length;
        return (
          <>
            {awards.some(({ purchase }) => purchase.saleDay) && <p>{t("deskMoney::acceptInDay")}</p>}
            {total > 0 && <Callout tone="warning">{t("listActions::underReserve", { total })}</Callout>}
          </>
        );
      },
    },
    { ...on("refuse"), label: t("deskDecision::refuse"), text: t("listActions::refuseAward"), reason },
    actor === "seller" ? reminderAction(t) : paidInFull,
    {
      ...on("refund_sent"),
      label: t("deskDecision::refundSent"),
      text: t("deskDecision::refundSentText"),
      amountOf: ({ toSendBack }) => toSendBack,
    },
    {
      ...on("default", ({ isProperty }) => !isProperty),
      label: t("deskDecision::default"),
      text: t("deskDecision::defaultText"),
      preview: (awards) => <RefundTotal amounts={awards.map(({ paidByTransfer }) => paidByTransfer)} />,
    },
    {
      ...on("second_chance"),
      label: t("listActions::secondChance"),
      text: t("listActions::secondChanceText"),
    },
    {
      ...on("cancel"),
      label: t("deskDecision::cancel"),
      text: t("deskDecision::cancelText"),
      amountOf: ({ purchase }) => purchase.cost.total,
      preview: (awards) => (
        <RefundTotal
          amounts={awards.map(refundsOf).flatMap((back) => [back.paymentByTransfer, back.depositByTransfer])}
        />
      ),
      reason,
    },
    {
      ...on("reissue_invoice"),
      label: t("deskDecision::reissue"),
      text: t("deskDecision::reissueText"),
      reason,
    },
  ];
}
