import { withoutInvisibleMarks } from "./invisible-marks";

export const groupIban = (iban: string): string => iban.replace(/.{4}(?!$)/g, "$& ");

/** Whether its check digits hold (ISO 13616). The server also knows each country's length. */
export function isIban(text: string): boolean {
  const iban = withoutInvisibleMarks(text).replace(/\s/g, "").toUpperCase();
  if (!/^[A-Z]{2}\d{2}[A-Z\d]{11,30}$/.test(iban)) return false;
  const digits = Array.from(iban.slice(4) + iban.slice(0, 4), (character) => Number.parseInt(character, 36));
  return BigInt(digits.join("")) % 97n === 1n;
}
