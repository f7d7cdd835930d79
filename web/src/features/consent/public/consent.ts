import { isRecord } from "@/lib/is-record";
import { storageSlot } from "@/lib/json-storage";
import { Observable } from "@/lib/observable";

const KEY = "cookie-consent";
/** Then the question is asked again. */
const LIFE_MS = 182 * 86_400_000;

const slot = storageSlot(() => localStorage, KEY);

function storedAnswer(): boolean | null {
  const stored = slot.read();
  if (!isRecord(stored) || typeof stored.analytics !== "boolean") return null;
  return Date.now() - Date.parse(String(stored.date)) < LIFE_MS ? stored.analytics : null;
}

/** Whether the user allows audience measurement. Null until he has said, which allows nothing. */
export const analyticsConsent = new Observable(storedAnswer());

export function answerConsent(analytics: boolean): void {
  slot.write({ analytics, date: new Date().toISOString() });
  analyticsConsent.set(analytics);
}

window.addEventListener("storage", ({ key }) => {
  if (key === KEY || key === null) analyticsConsent.set(storedAnswer());
});
