import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import layout from "@/ui/console/console.module.css";
import { StatusBadge, type StatusLook } from "@/ui/console/status-badges";
import styles from "../settings.module.css";

type Props = { delivery: Schemas["WebhookDelivery"] };

export const STATUSES: Record<Schemas["DeliveryStatus"], StatusLook> = {
  pending: { label: "delivery::pending", tone: "warning" },
  delivered: { label: "delivery::delivered", tone: "good" },
  failed: { label: "delivery::failed", tone: "bad" },
};

const PROBLEMS: Record<Schemas["DeliveryProblem"], MessageKey> = {
  address_refused: "delivery::addressRefused",
  unreachable: "delivery::unreachable",
  timed_out: "delivery::timedOut",
};

export function MessageCell({ delivery: { event, messageId, payload } }: Props) {
  return (
    <details translate="no">
      <summary>
        <strong>{event}</strong>
      </summary>
      <pre className={styles.payload}>{`webhook-id: ${messageId}\n\n${payload}`}</pre>
    </details>
  );
}

export function OutcomeCell({
  delivery: { status, attempts, responseStatus, problem, nextAttemptDate },
}: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const facts = [
    problem ? t(PROBLEMS[problem]) : responseStatus && `HTTP ${responseStatus}`,
    attempts > 1 && t("delivery::attempts", { total: attempts }),
    nextAttemptDate && attempts > 0 && t("delivery::next", { date: formats.moment(nextAttemptDate) }),
  ];
  return (
    <>
      <StatusBadge {...STATUSES[status]} />{" "}
      <span className={layout.note}>{facts.filter(Boolean).join(" · ")}</span>
    </>
  );
}
