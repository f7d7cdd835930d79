import { useServerTime } from "@/live/use-server-time";

const STEP_MS = 10_000;

/** The server's time in coarse steps, which is enough for dates and deadlines. Null until it is known. */
export const useServerNow = () =>
  useServerTime((nowMs) => (nowMs === null ? null : Math.floor(nowMs / STEP_MS) * STEP_MS));
