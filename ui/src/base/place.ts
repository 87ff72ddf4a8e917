// Where the player was on a screen, kept while other screens cover it.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Route, routes } from "./navigation";

interface Place {
  scrollTop: number;
  /** The last entry of a list that loads as it scrolls. */
  lastEntry?: number | undefined;
}

const places = new WeakMap<Route, Place>();

export function usePlace(): Place {
  const [place] = useState(() => {
    const route = routes.peek().at(-1);
    const found = (route && places.get(route)) ?? { scrollTop: 0 };
    if (route) places.set(route, found);
    return found;
  });
  return place;
}

/** The props of a scrolling area that returns to its place, once enough of its content has loaded. */
export function useKeptScroll(): { ref: RefObject<HTMLDivElement | null>; onScroll: () => void } {
  const place = usePlace();
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const area = ref.current;
    const top = place.scrollTop;
    if (!area?.firstElementChild || top === 0) return undefined;
    const observer = new ResizeObserver(() => {
      area.scrollTop = top;
      if (area.scrollTop >= top - 1) observer.disconnect();
    });
    observer.observe(area.firstElementChild);
    area.addEventListener("pointerdown", () => observer.disconnect(), { once: true });
    return () => observer.disconnect();
  }, []);
  return { ref, onScroll: () => (place.scrollTop = ref.current?.scrollTop ?? 0) };
}
