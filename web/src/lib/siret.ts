import { withoutInvisibleMarks } from "./invisible-marks";

/** La Poste has more establishments than the usual check digit allows. */
const LA_POSTE = "356000000";

function passesLuhn(digits: number[]): boolean {
  const weighed = digits
    .toReversed()
    .map((digit, place) => (place % 2 ? digit * 2 - (digit > 4 ? 9 : 0) : digit));
  return sum(weighed) > 0 && sum(weighed) % 10 === 0;
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** The server's own check, made here too so that a slip shows beside its field at once. */
export function isSiret(text: string): boolean {
  const siret = withoutInvisibleMarks(text).replace(/[\s.-]/g, "");
  if (!/^\d{14}$/.test(siret)) return false;
  const digits = Array.from(siret, Number);
  if (siret.startsWith(LA_POSTE) && sum(digits) % 5 === 0) return true;
  return passesLuhn(digits.slice(0, 9)) && passesLuhn(digits);
}
