import { useTranslation } from "react-i18next";
import type { Product } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import styles from "./interventions.module.css";

type Intervention = Product["interventions"][number];

/** What an administrator or an outage did to the sale, which the bids alone would not explain. */
export function Interventions({ interventions }: { interventions: Intervention[] }) {
  const { t } = useTranslation();
  const formats = useFormats();

  function whatHappened(intervention: Intervention): string {
    switch (intervention.kind) {
      case "extended":
        return t(
          intervention.cause === "outage"
            ? "intervention::extendedForOutage"
            : "intervention::extendedByAdministrator",
          { date: formats.dateTime(intervention.endDate) },
        );
      case "bids_cancelled":
        return t("intervention::bidsCancelled", { alias: intervention.bidderAlias });
      case "held":
        return t(
          intervention.cause === "restore" ? "intervention::heldForRestore" : "intervention::heldForOutages",
        );
      case "closed_as_it_stood":
        return t("intervention::closed");
    }
  }

  const why = (intervention: Intervention) =>
    "reason" in intervention &&
    intervention.reason &&
    t("intervention::reason", { reason: intervention.reason });

  return (
    <Callout tone="neutral" title={t("intervention::title")}>
      <ul className={styles.list}>
        {interventions.map((intervention) => (
          <li key={JSON.stringify(intervention)}>
            <time dateTime={intervention.date}>{formats.shortDateTime(intervention.date)}</time>
            {whatHappened(intervention)} {why(intervention)}
          </li>
        ))}
      </ul>
    </Callout>
  );
}
