import type { LogEntry } from "../api/models";
import { systemClock } from "../clock";
import { shareablePath } from "../shareable-path";
import { LogBuffer } from "./log-buffer";

const TIMEOUT_MS = 10_000;

let releaseStage: () => string | undefined = () => undefined;

/** Not through the API client, which would log this call's own failures. */
async function send(entries: LogEntry[], keepalive = false): Promise<void> {
  const response = await fetch("/api/logs", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(entries.map((entry) => ({ ...entry, releaseStage: releaseStage() }))),
    signal: AbortSignal.timeout(TIMEOUT_MS),
    keepalive,
  });
  if (!response.ok) throw new Error(response.statusText);
}

const buffer = new LogBuffer(systemClock, send);

export function log(level: LogEntry["level"], message: string): void {
  buffer.add({ level, message, path: shareablePath(location.pathname) });
}

export function logError(error: unknown): void {
  const frames = error instanceof Error ? (error.stack ?? "") : "";
  // Only some browsers begin the stack with the message.
  log("Error", frames.startsWith(String(error)) ? frames : `${error}\n${frames}`.trim());
}

/** Logs what no script catches, and sends what is left as the page closes. */
export function startLog(stage: typeof releaseStage): void {
  releaseStage = stage;
  window.addEventListener("error", (event) => logError(event.error ?? event.message));
  window.addEventListener("unhandledrejection", (event) => logError(event.reason));
  window.addEventListener("pagehide", () => {
    const entries = buffer.take();
    if (entries.length > 0) send(entries, true).catch(() => undefined);
  });
}
