import type { MessageKey } from "@/lib/i18n/options";

export const DOCUMENT_TYPES: Record<number, MessageKey> = {
  1: "documents::identity",
  2: "documents::kbis",
  3: "documents::address",
  4: "documents::front",
  5: "documents::back",
};
