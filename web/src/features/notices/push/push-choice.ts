import { useSyncExternalStore } from "react";
import { Emitter } from "@/lib/emitter";
import { type Slot, storageSlot } from "@/lib/json-storage";

const stored = storageSlot(() => localStorage, "push-choice");
const changes = new Emitter();

/** Which account asked for notifications in this browser, and on which topics. */
export const pushChoice: Slot = {
  read: stored.read,
  write(value) {
    stored.write(value);
    changes.emit();
  },
};

export const useHasPushChoice = (): boolean =>
  useSyncExternalStore(changes.subscribe, () => stored.read() !== null);
