import { emailProblem } from "@/lib/email";
import type { MessageKey } from "@/lib/i18n/options";

const EMAIL_MESSAGES = { EmptyEmail: "form::emailEmpty", InvalidEmail: "form::emailInvalid" } as const;
const PASSWORD_LENGTH = { least: 10, most: 200 };

export function checkEmail(text: string): MessageKey | undefined {
  const problem = emailProblem(text);
  return problem ? EMAIL_MESSAGES[problem] : undefined;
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
