import { type PushNotice, parsePushNotice } from "../lib/push/push-notice";

const BADGE = "/icons/badge-96.png";

/** Shows a notification for every push, even an unreadable one: browsers end a subscription that stays silent. */
export async function showPush(
  { registration, location }: ServiceWorkerGlobalScope,
  data: PushMessageData | null,
): Promise<void> {
  const pushed = read(data);
  if (!pushed) return registration.showNotification(location.hostname, { badge: BADGE });

  const { tag } = pushed;
  const earlier = tag ? await registration.getNotifications({ tag }).catch(() => []) : [];
  // A push that was retried can come after a newer one, and "outbid" must not replace "won".
  const newer = earlier
    .map((notification) => parsePushNotice(notification.data))
    .find((shown) => shown && Date.parse(shown.sentAt) > Date.parse(pushed.sentAt));
  // Without `renotify`, Firefox replaces a notification in silence, and Safari keeps both.
  if (!("renotify" in Notification.prototype)) for (const notification of earlier) notification.close();

  const notice = newer ?? pushed;
  await registration.showNotification(notice.title, optionsOf(notice, Boolean(tag) && !newer));
}

function read(data: PushMessageData | null): PushNotice | null {
  try {
    return parsePushNotice(data?.json());
  } catch {
    return null;
  }
}

function optionsOf(notice: PushNotice, renotify: boolean): NotificationOptions & { renotify: boolean } {
  const { body, tag, lang, icon } = notice;
  return { body, tag, lang, icon: icon ?? undefined, badge: BADGE, data: notice, renotify };
}
