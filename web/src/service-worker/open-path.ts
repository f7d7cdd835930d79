import type { WorkerMessage } from "../lib/push/worker-protocol";
import { safeRedirect } from "../lib/safe-redirect";

/** A page that the system had frozen needs a moment to wake. */
const ANSWER_TIMEOUT_MS = 2000;

/** Shows a page of the site: in a window that has it, or else in the one last used, or else in a new one. */
export async function openPath(
  { clients, location }: ServiceWorkerGlobalScope,
  target: string,
): Promise<void> {
  const path = safeRedirect(target, location.origin) ?? "/";
  const { pathname } = new URL(path, location.origin);
  const windows = await clients.matchAll({ type: "window" });
  const chosen = windows.find(({ url }) => new URL(url).pathname === pathname) ?? windows[0];
  const focused = await chosen?.focus().catch(() => null);
  if (!focused) await clients.openWindow(path);
  else if (!(await askToOpen(focused, path))) await focused.navigate(path);
}

/** The page's own router is quicker than a page load, and asks before it leaves an unsaved form. */
function askToOpen(window: WindowClient, path: string): Promise<boolean> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(true);
    setTimeout(() => resolve(false), ANSWER_TIMEOUT_MS);
    window.postMessage({ type: "open", path } satisfies WorkerMessage, [port2]);
  });
}
