import type { CardPage } from "@/lib/api/models";
import { storageSlot } from "@/lib/json-storage";

/** The provider sends the browser back with nothing in its address when the payer gives up. */
const lastAttempt = storageSlot(() => sessionStorage, "card-attempt");

const LEAVING_MS = 15_000;

/** Leaves for the provider's page. It resolves only if this page is still here, or is come back to. */
export function goToCardPage({ form: { url, fields }, reference }: CardPage): Promise<void> {
  lastAttempt.write(reference);
  // The signature covers these fields in this order, so the form has no other, not even a button.
  const form = Object.assign(document.createElement("form"), { method: "post", action: url, hidden: true });
  for (const [name, value] of fields) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  document.body.append(form);
  form.submit();
  return new Promise<void>((resolve) => {
    window.addEventListener("pageshow", () => resolve(), { once: true });
    setTimeout(resolve, LEAVING_MS);
  }).then(() => form.remove());
}

/** The attempt that the payer comes back from. Nothing else in the address is read: anyone can write it. */
export function returningReference(query: URLSearchParams): string | undefined {
  return [query.get("R"), lastAttempt.read()].find(
    (reference): reference is string => typeof reference === "string" && /^[\w-]{1,250}$/.test(reference),
  );
}
