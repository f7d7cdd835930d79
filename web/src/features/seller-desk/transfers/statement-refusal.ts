import { ApiError } from "@/lib/api/envelope";
import type { MessageKey } from "@/lib/i18n/options";
import { positiveInteger } from "@/lib/paths";
import { consoleError } from "@/ui/console/failure";

const CAUSES = new Map<string | undefined, MessageKey>([
  ["too_large", "deskBankFile::tooLarge"],
  ["too_many_credits", "deskBankFile::tooLarge"],
  ["unsupported_format", "deskBankFile::unsupportedFormat"],
  ["damaged", "deskBankFile::damaged"],
  ["missing_columns", "deskBankFile::missingColumns"],
  ["bad_date", "deskBankFile::badDate"],
  ["ambiguous_date", "deskBankFile::ambiguousDate"],
  ["bad_amount", "deskBankFile::badAmount"],
  ["ambiguous_amount", "deskBankFile::ambiguousAmount"],
  ["bad_direction", "deskBankFile::badDirection"],
  ["hidden_rows", "deskBankFile::hiddenRows"],
]);

/** The server names the cause and any line in the error's field, as in `bad_date:12`. */
export function statementRefusal(error: unknown): { cause: MessageKey; line?: number } {
  const [name, line = ""] = (error instanceof ApiError && error.field?.split(":")) || [];
  const words = {
    too_large: "deskBankFile::tooLarge",
    limit_reached: "deskBankFile::tooManyWaiting",
  } as const;
  return { cause: CAUSES.get(name) ?? consoleError(error, words), line: positiveInteger(line) };
}
