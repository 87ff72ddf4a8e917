import { type ReadonlySignal, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

export const isVisible = signal(!document.hidden);
document.addEventListener("visibilitychange", () => (isVisible.value = !document.hidden));

export function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => (matches.value = media.matches));
  return matches;
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function prefersStillness(): boolean {
  return reducedMotion.matches;
}

/** The system drops the lock whenever the app is hidden, and may refuse it on a low battery. */
export function useScreenAwake(wanted: boolean): void {
  const visible = isVisible.value;
  useEffect(() => {
    if (!wanted || !visible || !("wakeLock" in navigator)) return undefined;
    const request = (): Promise<WakeLockSentinel | undefined> =>
      navigator.wakeLock.request("screen").catch(() => undefined);
    let lock = request();
    // iOS grants a page's first lock only just after a touch.
    const retry = (): void => {
      lock = lock.then((held) => held ?? request());
    };
    addEventListener("pointerup", retry);
    return () => {
      removeEventListener("pointerup", retry);
      void lock.then((held) => held?.release());
    };
  }, [wanted, visible]);
}
