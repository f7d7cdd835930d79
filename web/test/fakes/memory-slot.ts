import type { Slot } from "@/lib/json-storage";

export function memorySlot(): Slot {
  let saved: unknown = null;
  return {
    read: () => structuredClone(saved),
    write(value) {
      saved = structuredClone(value);
    },
  };
}
