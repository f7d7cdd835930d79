import { useSyncExternalStore } from "react";
import { Emitter } from "./emitter";

/** A value kept outside React, which components can watch. */
export class Observable<Value> {
  private readonly changes = new Emitter<Value>();
  readonly subscribe = this.changes.subscribe;

  constructor(private value: Value) {}

  readonly get = (): Value => this.value;

  set(value: Value): void {
    if (Object.is(value, this.value)) return;
    this.value = value;
    this.changes.emit(value);
  }
}

export function useObservable<Value>(observable: Observable<Value>): Value {
  return useSyncExternalStore(observable.subscribe, observable.get);
}
