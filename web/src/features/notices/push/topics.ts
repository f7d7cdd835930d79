import type { MessageKey } from "@/lib/i18n/options";
import type { PushTopic } from "./models";

export const TOPIC_LABELS: Record<PushTopic, MessageKey> = {
  outbid: "push::outbid",
  ending_soon: "push::endingSoon",
  won: "push::won",
  plan_exhausted: "push::planExhausted",
};

export const ALL_TOPICS = Object.keys(TOPIC_LABELS) as PushTopic[];
