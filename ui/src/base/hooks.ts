import { useEffect, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";

/** Loads a value whenever `inputs` change. The last one stays until the next arrives. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[]): T | undefined {
  const [value, setValue] = useState<T>();
  // A plain effect would wait for a paint before it even asked.
  useLayoutEffect(() => {
    let isCurrent = true;
    void load().then((loaded) => {
      if (isCurrent) setValue(loaded);
    });
    return () => {
      isCurrent = false;
    };
  }, inputs);
  return value;
}

export function useRedraw(): () => void {
  const [, count] = useReducer((draws: number) => draws + 1, 0);
  return () => count(undefined);
}

/** Runs one task at a time and drops those asked for meanwhile, so that a double tap acts once. */
export function useExclusive(): (task: () => Promise<unknown>) => Promise<void> {
  const isBusy = useRef(false);
  return async (task) => {
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      await task();
    } finally {
      isBusy.current = false;
    }
  };
}

/** `value`, once it has held for `delay` milliseconds. */
export function useSettled<T>(value: T, delay: number): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    if (value === settled) return undefined;
    const timer = setTimeout(() => setSettled(value), delay);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export function nextPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
