import type { Clock } from "@/lib/clock";

/** The server's time, as the device's time plus an offset measured over round trips. */
export class ServerClock {
  private offsetMs = 0;
  private roundTripMs: number | null = null;

  constructor(private readonly device: Clock) {}

  get synchronised(): boolean {
    return this.roundTripMs !== null;
  }

  /** The device's own time until the first measurement. */
  now(): number {
    return this.device.now() + this.offsetMs;
  }

  /** Takes in a time that the server read after `askedAtMs`, by the device's clock, and before now. */
  measure(serverTime: string, askedAtMs: number): void {
    const serverMs = Date.parse(serverTime);
    const least = serverMs - this.device.now();
    const most = serverMs - askedAtMs;
    const roundTripMs = most - least;
    if (!(roundTripMs >= 0)) return;

    // A slower trip is a vaguer measurement. It only counts if it proves the offset wrong,
    // as after the device's clock was set.
    const stillPlausible = least <= this.offsetMs && this.offsetMs <= most;
    if (this.roundTripMs !== null && roundTripMs > this.roundTripMs && stillPlausible) return;

    this.offsetMs = (least + most) / 2;
    this.roundTripMs = roundTripMs;
  }
}
