import { useTranslation } from "react-i18next";
import { ApiError, errorCode } from "@/lib/api/envelope";
import { errorMessage } from "@/lib/api/error-message";
import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { Callout } from "../callout";
import { EditConflict } from "../form/edited-record";

export type ErrorWords = Partial<Record<Schemas["ErrorCode"], MessageKey>>;

const WORDS: ErrorWords = {
  conflict: "console::conflict",
  stale_revision: "console::staleRevision",
  not_found: "console::notFound",
  invalid_request: "console::invalid",
  invalid_amount: "console::invalid",
  sale_ended: "console::saleEnded",
  terms_frozen: "console::termsFrozen",
  profile_incomplete: "console::profileIncomplete",
  too_large: "console::tooLarge",
  unusable_file: "console::unusableFile",
};

/** By the `field` of an `identity_missing`. */
const MISSING_IDENTITIES: Record<string, MessageKey> = {
  siret: "identity::noSiret",
  vatNumber: "identity::noVatNumber",
  marketplace: "identity::noMarketplace",
};

/** `own` has the words for what a code means to this one action. */
export function consoleError(error: unknown, own?: ErrorWords): MessageKey {
  if (error instanceof ApiError && error.code === "identity_missing")
    return MISSING_IDENTITIES[error.field ?? ""] ?? "identity::noSiret";
  const words: Record<string, MessageKey | undefined> = { ...WORDS, ...own };
  return words[errorCode(error) ?? ""] ?? errorMessage(error);
}

export function Failure({ error, words }: { error: unknown; words?: ErrorWords }) {
  const { t } = useTranslation();
  if (!error || error instanceof EditConflict) return null;
  return (
    <Callout tone="bad" role="alert">
      {t(consoleError(error, words))}
    </Callout>
  );
}
