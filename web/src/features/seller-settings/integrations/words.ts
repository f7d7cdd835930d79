import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";

export interface Option {
  label: MessageKey;
  hint?: MessageKey;
}

export const SCOPES: Record<Schemas["Scope"], Option> = {
  lots: { label: "sellerNav::lots", hint: "apiKey::lotsHint" },
  sales: { label: "sellerNav::sales", hint: "apiKey::salesHint" },
  payments: { label: "apiKey::payments", hint: "apiKey::paymentsHint" },
  pick_ups: { label: "sellerNav::pickUps", hint: "apiKey::pickUpsHint" },
};

/** A ping is not among these, since it is sent by hand and nobody subscribes to it. */
export const EVENTS: Record<Exclude<Schemas["WebhookEvent"], "ping">, Option> = {
  "lot.published": { label: "webhook::published" },
  "lot.closed": { label: "webhook::closed" },
  "lot.awarded": { label: "webhook::awarded" },
  "lot.paid": { label: "webhook::paid" },
  "lot.unpaid": { label: "webhook::unpaid" },
  "lot.collected": { label: "webhook::collected" },
  "lot.cancelled": { label: "webhook::cancelled" },
};
