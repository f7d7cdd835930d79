export interface Slot {
  read(): unknown;
  write(value: unknown): void;
}

/**
 * One JSON value in web storage; writing null removes it. Where the browser blocks storage or has no room,
 * the value lasts as long as the page.
 */
export function storageSlot(storage: () => Storage, key: string): Slot {
  let unsaved: { value: unknown } | null = null;
  return {
    read() {
      if (unsaved) return unsaved.value;
      try {
        return JSON.parse(storage().getItem(key) ?? "null");
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        if (value === null) storage().removeItem(key);
        else storage().setItem(key, JSON.stringify(value));
        unsaved = null;
      } catch {
        unsaved = { value };
      }
    },
  };
}
