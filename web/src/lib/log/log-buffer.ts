import type { LogEntry } from "../api/models";
import { type Clock, Timer } from "../clock";

const WAIT_MS = 800;
const MOST_ENTRIES = 250;
/** A full batch must fit in one request body, of 256 KiB. */
const LONGEST_MESSAGE = 600;
const LONGEST_PATH = 200;
/** After a batch that failed, so that the log adds nothing to an outage. */
const REST_MS = 10_000;

/** Gathers entries into batches, and sends one at a time. What does not fit meanwhile is dropped. */
export class LogBuffer {
  private readonly timer: Timer;
  private entries: LogEntry[] = [];
  private held = false;

  constructor(
    clock: Clock,
    private readonly send: (entries: LogEntry[]) => Promise<unknown>,
  ) {
    this.timer = new Timer(clock);
  }

  add({ level, message, path }: LogEntry): void {
    if (this.entries.length >= MOST_ENTRIES) return;
    this.entries.push({ level, message: cut(message, LONGEST_MESSAGE), path: path?.slice(0, LONGEST_PATH) });
    this.schedule();
  }

  /** Empties the buffer, for a page that is closing and must send the rest by other means. */
  take(): LogEntry[] {
    return this.entries.splice(0);
  }

  private schedule(): void {
    if (this.held || this.entries.length === 0) return;
    if (this.entries.length >= MOST_ENTRIES) this.flush();
    else if (!this.timer.pending) this.timer.set(WAIT_MS, () => this.flush());
  }

  private flush(): void {
    this.timer.clear();
    if (this.entries.length === 0) return;
    this.held = true;
    const resume = () => {
      this.held = false;
      this.schedule();
    };
    this.send(this.take()).then(resume, () => this.timer.set(REST_MS, resume));
  }
}

/** By whole characters: half of a surrogate pair would have the server refuse the batch. */
const cut = (text: string, length: number) => [...text].slice(0, length).join("");
