import { emailProblem, isAccentedEmail } from "@/lib/email";
import type { MessageKey } from "@/lib/i18n/options";

const EMAIL_MESSAGES = { EmptyEmail: "form::emailEmpty", InvalidEmail: "form::emailInvalid" } as const;
const PASSWORD_LENGTH = { least: 10, most: 200 };
const PHONE_DIGITS = { least: 4, most: 20 };

/** For an address that is only looked up or shown. */
export function checkAnyEmail(text: string): MessageKey | undefined {
  const problem = emailProblem(text);
  return problem ? EMAIL_MESSAGES[problem] : undefined;
}

/** For an address that will be mailed. */
export function checkEmail(text: string): MessageKey | undefined {
  return checkAnyEmail(text) ?? (isAccentedEmail(text) ? "form::emailAccented" : undefined);
}

/** Refuses only what cannot be a number. The server knows each country's. */
export function checkPhone(text: string): MessageKey | undefined {
  const digits = text.match(/\p{Nd}/gu)?.length ?? 0;
  return digits >= PHONE_DIGITS.least && digits <= PHONE_DIGITS.most ? undefined : "form::phoneInvalid";
}

export function checkFilled(text: string): MessageKey | undefined {
  return text.trim() ? undefined : "form::required";
}

export function checkNewPassword(text: string): MessageKey | undefined {
  const { length } = [...text];
  return length >= PASSWORD_LENGTH.least && length <= PASSWORD_LENGTH.most
    ? undefined
    : "form::passwordLength";
}
