import { storageSlot } from "@/lib/json-storage";

/** Tells the search page that its keywords were just typed, rather than reached by a link. */
export const keywordSearchTriggered = storageSlot(() => localStorage, "keywordSearchTriggered");
