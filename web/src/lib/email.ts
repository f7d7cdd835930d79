import { withoutInvisibleMarks } from "./invisible-marks";

const LOCAL_PART = /^[^\s<>()[\]\\,;:@"]+$/;
// A browser may give an accented domain in its ASCII form, which starts with `xn--`.
const DOMAIN = /^(([\p{L}\p{M}\d-]+\.)+([\p{L}\p{M}]{2,}|xn--[a-z\d-]+)|\[\d{1,3}(\.\d{1,3}){3}\])$/u;

export type EmailProblem = "EmptyEmail" | "InvalidEmail";

/** The address alone, out of what was pasted from a link, a signature or a contact's card. */
export function cleanEmail(text: string): string {
  return withoutInvisibleMarks(text)
    .trim()
    .replace(/^[^<>@]*<([^<>]*)>$/, "$1")
    .replace(/^mailto:([^?]*).*/i, "$1")
    .trim();
}

/** Mail cannot be sent to an address that has other than ASCII before its `@`. */
export const isAccentedEmail = (text: string): boolean => /\P{ASCII}.*@/u.test(cleanEmail(text));

export function emailProblem(text: string): EmailProblem | null {
  const email = cleanEmail(text);
  if (!email) return "EmptyEmail";
  const at = email.lastIndexOf("@");
  return at > 0 && LOCAL_PART.test(email.slice(0, at)) && DOMAIN.test(email.slice(at + 1))
    ? null
    : "InvalidEmail";
}
