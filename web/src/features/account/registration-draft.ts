import { isRecord } from "@/lib/is-record";
import { storageSlot } from "@/lib/json-storage";
import { session } from "@/lib/session/browser-session";
import { profileValues } from "./public/profile-values";

const slot = storageSlot(() => sessionStorage, "registration-draft");

/** The password is never stored, and the terms are accepted anew. */
const KEPT = [...Object.keys(profileValues()), "accountType", "email"];

function keptOf(values: unknown): Record<string, string> {
  if (!isRecord(values)) return {};
  return Object.fromEntries(
    KEPT.flatMap((name) => (typeof values[name] === "string" ? [[name, values[name]]] : [])),
  );
}

/** What was typed of a registration, which lasts as long as the tab, through Back and reloads. */
export const registrationDraft = {
  read: () => keptOf(slot.read()),
  write: (values: object) => slot.write(keptOf(values)),
  forget: () => slot.write(null),
};

// Someone who logs in instead must not leave his details to the next person at this tab.
session.loginId.subscribe(registrationDraft.forget);
