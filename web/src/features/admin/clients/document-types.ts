import type { MessageKey } from "@/lib/i18n/options";

export const KBIS = 2;

export const DOCUMENT_TYPES: Record<number, MessageKey> = {
  1: "documents::identity",
  [KBIS]: "documents::kbis",
  3: "documents::address",
  4: "documents::front",
  5: "documents::back",
};
