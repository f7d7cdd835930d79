import { storageSlot } from "@/lib/json-storage";
import { safeRedirect } from "@/lib/safe-redirect";

/** The mail's link opens in a tab of its own, which knows nothing of the page that led to registering. */
const slot = storageSlot(() => localStorage, "return-url");

export const afterValidation = {
  remember: (returnUrl: string | undefined) => slot.write(returnUrl ?? null),
  forget: () => slot.write(null),
  read(): string | undefined {
    const stored = slot.read();
    return safeRedirect(typeof stored === "string" ? stored : null, location.origin) ?? undefined;
  },
};
