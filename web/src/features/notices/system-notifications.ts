import { storageSlot } from "@/lib/json-storage";

/** Beside the browser's permission, which a page can ask for but never give back. */
const optedIn = storageSlot(() => localStorage, "outbid-notifications");

export type NotificationState = "on" | "off" | "blocked" | "unsupported";

export function notificationState(): NotificationState {
  if (!("Notification" in window)) return "unsupported";
  if (Notification.permission === "denied") return "blocked";
  return Notification.permission === "granted" && optedIn.read() === true ? "on" : "off";
}

/** Browsers only ask for the permission after a click. */
export async function wantNotifications(wanted: boolean): Promise<void> {
  optedIn.write(wanted && (await Notification.requestPermission()) === "granted" ? true : null);
}

export function showNotification(title: string, options: NotificationOptions, onClick: () => void) {
  if (notificationState() !== "on") return null;
  try {
    const notification = new Notification(title, options);
    notification.addEventListener("click", () => {
      window.focus();
      onClick();
    });
    return () => notification.close();
  } catch {
    // Chrome on Android lets only a service worker notify.
    return null;
  }
}
