import { useEffect } from "preact/hooks";
import { isVisible } from "../base/device";
import { useRedraw } from "../base/hooks";

const DAY_MS = 86_400_000;

/** The player's calendar day, counted from 1970. Its reader is drawn again at midnight. */
export function useToday(): number {
  const redraw = useRedraw();
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  // A timer stands still while the phone sleeps.
  const visible = isVisible.value;
  useEffect(() => {
    const timer = visible ? setTimeout(redraw, midnight.getTime() - now.getTime()) : undefined;
    return () => clearTimeout(timer);
  });
  return Math.max(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS, 0);
}
