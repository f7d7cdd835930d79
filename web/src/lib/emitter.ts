import type { Cancel } from "./clock";

export class Emitter<Event = void> {
  private readonly listeners = new Set<(event: Event) => void>();

  readonly subscribe = (listener: (event: Event) => void): Cancel => {
    this.listeners.add(listener);
    return () => {
      this.listeners.delete(listener);
    };
  };

  emit(event: Event): void {
    for (const listener of [...this.listeners]) listener(event);
  }
}
