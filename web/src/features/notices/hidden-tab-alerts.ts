import type { Outbid } from "./notice-toasts";

export interface AlertPorts {
  isHidden(): boolean;
  /** How many lots were lost unseen; 0 gives the tab its own title back. */
  showCount(count: number): void;
  /** Gives the way to take the notification back, or null if none was shown. */
  notify(outbid: Outbid): (() => void) | null;
}

/** Further lots are only counted in the title. */
const MOST_NOTIFICATIONS = 5;

/** Tells a bidder who is looking elsewhere that he was outbid, until he comes back. */
export class HiddenTabAlerts {
  private readonly unseen = new Map<number, (() => void) | null>();

  constructor(private readonly ports: AlertPorts) {}

  outbid(outbid: Outbid): void {
    if (!this.ports.isHidden()) return;
    this.unseen.get(outbid.productId)?.();
    this.unseen.delete(outbid.productId);
    const notified = [...this.unseen.values()].filter(Boolean).length;
    this.unseen.set(outbid.productId, notified < MOST_NOTIFICATIONS ? this.ports.notify(outbid) : null);
    this.ports.showCount(this.unseen.size);
  }

  /** The alert on this lot no longer calls for a bid. */
  settle(productId: number): void {
    this.unseen.get(productId)?.();
    if (this.unseen.delete(productId)) this.ports.showCount(this.unseen.size);
  }

  clear(): void {
    for (const productId of [...this.unseen.keys()]) this.settle(productId);
  }
}
