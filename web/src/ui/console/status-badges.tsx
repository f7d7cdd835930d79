import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { Badge } from "../badge";
import type { Tone } from "../tones";

export interface StatusLook {
  label: MessageKey;
  tone: Tone;
}

export const STAGES: Record<Schemas["Stage"], StatusLook> = {
  draft: { label: "stage::draft", tone: "neutral" },
  review: { label: "stage::review", tone: "warning" },
  coming: { label: "stage::coming", tone: "info" },
  running: { label: "stage::running", tone: "good" },
  finished: { label: "stage::finished", tone: "dark" },
  discarded: { label: "stage::discarded", tone: "neutral" },
  live: { label: "stage::live", tone: "good" },
  unfinished: { label: "stage::unfinished", tone: "neutral" },
};

/** What of a lot awaits an administrator's review. */
export const REVIEWS: Record<NonNullable<Schemas["Progress"]["awaitingReview"]>, StatusLook> = {
  publication: { label: "stage::review", tone: "warning" },
  change: { label: "stage::changeInReview", tone: "warning" },
  correction: { label: "stage::correctionInReview", tone: "warning" },
};

export const AWARD_STATUSES: Record<Schemas["AwardStatus"], StatusLook> = {
  awaiting_seller: { label: "awardStatus::awaitingSeller", tone: "warning" },
  refused: { label: "awardStatus::refused", tone: "neutral" },
  offered: { label: "awardStatus::offered", tone: "info" },
  declined: { label: "awardStatus::declined", tone: "neutral" },
  preparing: { label: "awardStatus::preparing", tone: "info" },
  accepted: { label: "awardStatus::accepted", tone: "good" },
  awaiting_payment: { label: "awardStatus::awaitingPayment", tone: "warning" },
  paid: { label: "awardStatus::paid", tone: "good" },
  collected: { label: "awardStatus::collected", tone: "dark" },
  returning: { label: "awardStatus::returning", tone: "warning" },
  defaulted: { label: "awardStatus::defaulted", tone: "bad" },
  cancelled: { label: "awardStatus::cancelled", tone: "neutral" },
};

export function StatusBadge({ label, tone }: StatusLook) {
  const { t } = useTranslation();
  return <Badge tone={tone}>{t(label)}</Badge>;
}
