import type { Deposit } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import { useDepositWords } from "../use-deposit-words";

export function DepositNote({ deposit }: { deposit: Deposit }) {
  const formats = useFormats();
  const { tone, label, text } = useDepositWords(deposit);
  // In the bid panel green means "you lead".
  return (
    <Callout tone={tone === "good" ? "neutral" : tone} title={`${label} · ${formats.money(deposit.amount)}`}>
      {text}
    </Callout>
  );
}
