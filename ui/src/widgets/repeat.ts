import type { ButtonHTMLAttributes } from "preact";
import { useEffect, useRef } from "preact/hooks";

const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 110;

/** The handlers of a button that acts on a tap, and again and again while it is held. */
export function useRepeat(action: () => unknown): ButtonHTMLAttributes {
  const latest = useRef(action);
  latest.current = action;
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const hasRepeated = useRef(false);

  const stop = (): void => clearTimeout(timer.current);
  const repeat = (): void => {
    hasRepeated.current = true;
    latest.current();
    timer.current = setTimeout(repeat, REPEAT_MS);
  };
  useEffect(() => stop, []);

  return {
    onPointerDown() {
      stop();
      hasRepeated.current = false;
      timer.current = setTimeout(repeat, FIRST_REPEAT_MS);
    },
    onPointerUp: stop,
    onPointerLeave: stop,
    onPointerCancel: stop,
    onContextMenu: (event) => event.preventDefault(),
    onClick(event) {
      const isByKeyboard = event.detail === 0;
      if (isByKeyboard || !hasRepeated.current) action();
    },
  };
}
