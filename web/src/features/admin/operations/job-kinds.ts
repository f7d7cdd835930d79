import type { MessageKey } from "@/lib/i18n/options";

const KINDS: [MessageKey, string[]][] = [
  [
    "adminJobs::mail",
    [
      "account_mail",
      "bulletin",
      "sale_mail",
      "lots_mail",
      "newsletter_requested",
      "notices_given",
      "sale_ends_soon",
      "alert_due",
      "files_corrected",
      "staff_news_due",
      "declarations_due",
    ],
  ],
  ["adminJobs::card", ["card_operation_due", "card_attempt_left_open", "hold_nears_expiry"]],
  [
    "adminJobs::sale",
    ["sale_finished", "reserve_waived", "award_deadline", "lot_unsold", "after_sale_ends", "day_deposit_due"],
  ],
  ["adminJobs::invoicing", ["baskets_due", "identity_changed"]],
  ["adminJobs::cancelBids", ["cancel_bids"]],
  ["adminJobs::catalogue", ["import_lots", "listings_changed", "batch"]],
  ["adminJobs::encryption", ["encrypt_document"]],
  ["adminJobs::webhook", ["webhook_delivery"]],
  ["adminJobs::cleaning", ["account_deleted", "discard_lot_file", "discard_document_file"]],
];

export const jobLabel = (kind: string): MessageKey =>
  KINDS.find(([, kinds]) => kinds.includes(kind))?.[0] ?? "adminJobs::other";
