import type { TFunction } from "i18next";

/** The two largest units of a delay. It is rounded up, so that zero shows only once the time has come. */
export function formatTimeLeft(leftMs: number, t: TFunction): string {
  const total = Math.max(0, Math.ceil(leftMs / 1000));
  const days = Math.floor(total / 86_400);
  const hours = Math.floor(total / 3600) % 24;
  const minutes = Math.floor(total / 60) % 60;
  const seconds = total % 60;
  const padded = (value: number) => String(value).padStart(2, "0");

  if (days > 0) return t("countdown::days", { days, hours });
  if (hours > 0) return t("countdown::hours", { hours, minutes: padded(minutes) });
  if (minutes > 0) return t("countdown::minutes", { minutes, seconds: padded(seconds) });
  return t("countdown::seconds", { seconds });
}
