import { useLayoutEffect, useReducer } from "preact/hooks";

/** A value that components can follow. */
export class Store<T> {
  private readonly listeners = new Set<() => void>();

  constructor(public value: T) {}

  set(value: T): void {
    this.value = value;
    this.listeners.forEach((listener) => listener());
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export function useRedraw(): () => void {
  const [, count] = useReducer((draws: number) => draws + 1, 0);
  return () => count(undefined);
}

export function useStore<T>(store: Store<T>): T {
  const redraw = useRedraw();
  useLayoutEffect(() => store.subscribe(redraw), [store]);
  return store.value;
}
