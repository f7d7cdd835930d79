import type { Page } from "@playwright/test";

/**
 * Counts what a user does in a page, as the page itself sees it: a click, a choice, a filled field, or a key
 * that submits or closes. Call it before the page loads.
 */
export async function countActions(page: Page) {
  let count = 0;
  await page.exposeFunction("noteUserAction", () => void count++);
  await page.addInitScript(() => {
    const note: () => void = Reflect.get(window, "noteUserAction");
    let typedIn: EventTarget | null = null;

    function noteOther() {
      typedIn = null;
      note();
    }
    function noteInput({ target }: Event) {
      // The click that ticked it was counted.
      if (target instanceof HTMLInputElement && ["checkbox", "radio"].includes(target.type)) return;
      if (target instanceof HTMLSelectElement || target !== typedIn) note();
      typedIn = target;
    }
    addEventListener("pointerdown", noteOther, true);
    addEventListener("keydown", ({ key }) => ["Enter", "Escape"].includes(key) && noteOther(), true);
    addEventListener("input", noteInput, true);
  });

  return {
    /** The actions since the last call. */
    take(): number {
      const taken = count;
      count = 0;
      return taken;
    },
  };
}
