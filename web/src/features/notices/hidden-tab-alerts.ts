export interface AlertPorts {
  isHidden(): boolean;
  /** How many lots were lost unseen; 0 gives the tab its own title back. */
  showCount(count: number): void;
}

/**
 * Counts in a hidden tab's title the lots on which the bidder was outbid, until he comes back.
 * The system's notification is left to the server's push, so that a notice never gives two.
 */
export class HiddenTabAlerts {
  private readonly unseen = new Set<number>();

  constructor(private readonly ports: AlertPorts) {}

  outbid(productId: number): void {
    if (this.ports.isHidden()) this.ports.showCount(this.unseen.add(productId).size);
  }

  /** The alert on this lot no longer calls for a bid. */
  settle(productId: number): void {
    if (this.unseen.delete(productId)) this.ports.showCount(this.unseen.size);
  }

  clear(): void {
    for (const productId of [...this.unseen]) this.settle(productId);
  }
}
