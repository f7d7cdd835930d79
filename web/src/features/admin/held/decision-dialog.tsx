import { useTranslation } from "react-i18next";
import { ReasonDialog } from "@/ui/console/reason-dialog";
import { closeSales, fetchHeldSaleIds, reopenSales } from "../api/held-sales";
import { DurationDialog } from "../lots/duration-dialog";
import type { HeldSale } from "../models";
import { type BatchResult, withdrawSales } from "./withdraw-sales";

export const DECISIONS = {
  reopen: { label: "adminHeld::reopen", text: "adminHeld::reopenText", done: "adminHeld::reopened" },
  close: { label: "adminHeld::close", text: "adminHeld::closeText", done: "adminHeld::closed" },
  withdraw: {
    label: "adminSales::withdrawShort",
    text: "adminSales::withdrawText",
    done: "adminHeld::withdrawn",
  },
} as const;

export type Decision = keyof typeof DECISIONS;

interface Props {
  decision: Decision;
  /** Every held sale if left out. */
  sales?: HeldSale[];
  onDone(result: BatchResult): void;
  onClose(): void;
}

export function DecisionDialog({ decision, sales, onDone, onClose }: Props) {
  const { t } = useTranslation();
  const { label, text } = DECISIONS[decision];
  const productIds = sales?.map(({ productId }) => productId);
  const subject = sales?.length === 1 ? sales[0]?.name : t("admin::lotCount", { number: sales?.length });
  const dialog = {
    title: t(label),
    confirm: t(label),
    onClose,
    children: (
      <>
        <strong>{sales ? subject : t("adminHeld::every")}</strong>
        <p>{t(text)}</p>
      </>
    ),
  };

  if (decision === "reopen")
    return (
      <DurationDialog {...dialog} action={(order) => reopenSales({ productIds, ...order }).then(onDone)} />
    );

  const end = async (reason: string) =>
    decision === "close"
      ? closeSales({ productIds, reason })
      : withdrawSales(productIds ?? (await fetchHeldSaleIds()), reason);
  return (
    <ReasonDialog
      {...dialog}
      hint={t("adminSales::publicReason")}
      action={(reason) => end(reason).then(onDone)}
    />
  );
}
