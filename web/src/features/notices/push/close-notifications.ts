import { type PushNotice, parsePushNotice } from "@/lib/push/push-notice";

/** Takes back the notifications on show that are of no more use. */
export async function closeNotifications(isSpent: (notice: PushNotice) => boolean): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  // Safari has no `getNotifications` outside the Home Screen, and Chrome refuses it to a worker that is not active.
  const shown = await registration?.getNotifications?.().catch(() => []);
  for (const notification of shown ?? []) {
    const notice = parsePushNotice(notification.data);
    if (!notice || isSpent(notice)) notification.close();
  }
}
