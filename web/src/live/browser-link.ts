import { systemClock } from "@/lib/clock";
import { storageSlot } from "@/lib/json-storage";
import { session } from "@/lib/session/browser-session";
import { LiveLink } from "./live-link";
import { pollApi } from "./poll-api";

/** This tab's one link to the server. */
export const link = new LiveLink({
  clock: systemClock,
  random: Math.random,
  session,
  api: pollApi,
  noticeSlot: storageSlot(() => sessionStorage, "notices"),
});
