import { useServerTime } from "@/live/use-server-time";

const MINUTE_MS = 60_000;

/** Tells, by the server's clock and to the minute, whether a date has passed. */
export function useIsPast(): (date: string | null | undefined) => boolean {
  const minuteMs = useServerTime((nowMs) => Math.floor((nowMs ?? 0) / MINUTE_MS) * MINUTE_MS);
  return (date) => date != null && Date.parse(date) < minuteMs;
}
