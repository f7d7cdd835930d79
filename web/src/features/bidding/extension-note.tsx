import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { SaleState } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";

/** Appears once the end has moved past the earliest that the page has shown. */
export function ExtensionNote({ sale }: { sale: SaleState }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const endMs = Date.parse(sale.endDate);
  const [earliestEndMs, setEarliestEndMs] = useState(endMs);
  // Before the first bid, a seller may bring the end forward.
  if (endMs < earliestEndMs) setEarliestEndMs(endMs);
  if (sale.status === "Finished" || endMs <= earliestEndMs) return null;
  return <Callout tone="warning" title={t("sale::extendedUntil", { time: formats.time(sale.endDate) })} />;
}
