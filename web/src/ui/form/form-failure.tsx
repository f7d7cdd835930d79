import { useTranslation } from "react-i18next";
import { ApiError } from "@/lib/api/envelope";
import { errorMessage } from "@/lib/api/error-message";
import type { MessageKey } from "@/lib/i18n/options";
import { Callout } from "../callout";
import { EditConflict } from "./edited-record";

/** The server's refusal as a problem of one of these fields. Empty if it is about none of them. */
export function refusedFields(failure: Error | null, values: object): Record<string, MessageKey> {
  if (!(failure instanceof ApiError)) return {};
  if (failure.code === "wrong_password" && "password" in values) return { password: errorMessage(failure) };
  if (!failure.field || !(failure.field in values)) return {};
  if (failure.code === "common_password" || failure.code === "wrong_code")
    return { [failure.field]: errorMessage(failure) };
  return { [failure.field]: failure.field === "phone" ? "form::phoneInvalid" : "form::refused" };
}

/** Tells a failure, unless one of the form's fields does. */
export function FormFailure({ failure, values = {} }: { failure: Error | null; values?: object }) {
  const { t } = useTranslation();
  if (!failure || failure instanceof EditConflict || Object.keys(refusedFields(failure, values)).length > 0)
    return null;
  return (
    <Callout tone="bad" role="alert">
      {t(errorMessage(failure))}
    </Callout>
  );
}
