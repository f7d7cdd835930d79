import type { TFunction } from "i18next";
import type { Schemas } from "@/lib/api/models";
import type { Formats } from "@/lib/i18n/formats";
import type { MessageKey } from "@/lib/i18n/options";
import type { StatusLook } from "@/ui/console/status-badges";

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

export function outcomeOf(delivery: Schemas["WebhookDelivery"], t: TFunction, formats: Formats): string {
  const { attempts, responseStatus, problem, nextAttemptDate } = delivery;
  const facts = [
    problem ? t(PROBLEMS[problem]) : responseStatus && `HTTP ${responseStatus}`,
    attempts > 1 && t("delivery::attempts", { total: attempts }),
    nextAttemptDate && attempts > 0 && t("delivery::next", { date: formats.moment(nextAttemptDate) }),
  ];
  return facts.filter(Boolean).join(" · ");
}
