import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import { gapOf } from "./matching";

const EFFECTS = {
  exact: "deskMatch::exactEffect",
  short: "deskMatch::shortEffect",
  over: "deskMatch::overEffect",
  nothingDue: "deskMatch::nothingDueEffect",
} as const;

/** Says what recording this amount will do. */
export function TransferEffect({ amount, due }: { amount: number; due: number }) {
  const { t } = useTranslation();
  const { money } = useFormats();
  const { kind, by } = gapOf(amount, due);
  return (
    <Callout tone={kind === "exact" ? "good" : "warning"} role="status">
      {t(EFFECTS[kind], { amount: money(by) })}
    </Callout>
  );
}
