const LOCAL_PART = /^[^\s<>()[\]\\,;:@"]+$/;
const DOMAIN = /^(([\p{L}\d-]+\.)+\p{L}{2,}|\[\d{1,3}(\.\d{1,3}){3}\])$/u;

export type EmailProblem = "EmptyEmail" | "InvalidEmail";

export function emailProblem(text: string): EmailProblem | null {
  const email = text.trim();
  if (!email) return "EmptyEmail";
  const at = email.lastIndexOf("@");
  return at > 0 && LOCAL_PART.test(email.slice(0, at)) && DOMAIN.test(email.slice(at + 1))
    ? null
    : "InvalidEmail";
}
