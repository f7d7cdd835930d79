import type { SaleState } from "@/lib/api/models";
import type { Cancel } from "@/lib/clock";
import { Emitter } from "@/lib/emitter";

const MOST_SALES = 1000;

const stageOf = ({ status, bidsCount, isHeld }: SaleState) => `${status} ${bidsCount > 0} ${!isHeld}`;

/** The newest known state of each sale, whether it came by push, poll, page or bid reply. */
export class SaleStore {
  /** A watched sale has just ended. */
  readonly finished = new Emitter<SaleState>();
  /** A known sale has opened, got its first bid, been held or ended. */
  readonly stageChanged = new Emitter();
  private readonly states = new Map<number, SaleState>();
  private readonly watchers = new Map<number, Set<() => void>>();

  get(productId: number): SaleState | undefined {
    return this.states.get(productId);
  }

  put(state: SaleState): void {
    const known = this.states.get(state.productId);
    if (known && known.version >= state.version) return;
    this.states.set(state.productId, state);
    if (this.states.size > MOST_SALES) this.forgetOne();
    for (const watcher of this.watchers.get(state.productId) ?? []) watcher();
    const justEnded = known && known.status !== "Finished" && state.status === "Finished";
    if (justEnded && this.watchers.has(state.productId)) this.finished.emit(state);
    if (known && stageOf(known) !== stageOf(state)) this.stageChanged.emit();
  }

  /** A state may hold the reserve and the leader's id, which only some logins may see. */
  clear(): void {
    this.states.clear();
    for (const watchers of this.watchers.values()) for (const watcher of watchers) watcher();
  }

  watch(productId: number, watcher: () => void): Cancel {
    const watchers = this.watchers.get(productId) ?? new Set();
    this.watchers.set(productId, watchers.add(watcher));
    return () => {
      if (watchers.delete(watcher) && watchers.size === 0) this.watchers.delete(productId);
    };
  }

  private forgetOne(): void {
    const oldestUnwatched = [...this.states.keys()].find((productId) => !this.watchers.has(productId));
    if (oldestUnwatched !== undefined) this.states.delete(oldestUnwatched);
  }
}
