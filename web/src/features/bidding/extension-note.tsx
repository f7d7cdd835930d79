import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Product, SaleState } from "@/lib/api/models";
import { Callout } from "@/ui/callout";
import { useExtensionTitle } from "./public/use-extension-title";

interface Props {
  sale: SaleState;
  interventions: Product["interventions"];
}

/** Appears while the end is one that an extension gave, or once it has moved past the earliest that the page has shown. */
export function ExtensionNote({ sale, interventions }: Props) {
  const { t } = useTranslation();
  const titleOf = useExtensionTitle();
  const endMs = Date.parse(sale.endDate);
  const [earliestEndMs, setEarliestEndMs] = useState(endMs);
  // Before the first bid, a seller may bring the end forward.
  if (endMs < earliestEndMs) setEarliestEndMs(endMs);
  const extension = interventions
    .filter((intervention) => intervention.kind === "extended")
    .find(({ endDate }) => Date.parse(endDate) === endMs);
  if (sale.status === "Finished" || sale.isHeld || (!extension && endMs <= earliestEndMs)) return null;
  return (
    <Callout tone="warning" title={titleOf(sale.endDate)}>
      {extension?.cause === "outage"
        ? t("intervention::outage")
        : extension?.reason && t("intervention::reason", { reason: extension.reason })}
    </Callout>
  );
}
