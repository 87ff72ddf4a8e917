// Taps, drags, keys and a screen reader's clicks all end as one call: a station was chosen.
import type { HTMLAttributes } from "preact";
import { useRef, useState } from "preact/hooks";
import { wakeAudio } from "../base/feedback";
import type { Station } from "../generated/backend";
import { type Geometry, type Point, stationAt } from "./geometry";

export interface BoardInput {
  selected: Station | undefined;
  /** The stations worth touching now. They attract near misses. */
  wanted: Station[];
  /** A dropped tile stays where it was let go until the promise settles. */
  onChoose: (station: Station, byDrag: boolean) => Promise<void> | undefined;
}

interface Press {
  pointer: number;
  station: Station;
  start: Point;
  wasSelected: boolean;
  dragged?: HTMLElement | null;
}

const DRAG_THRESHOLD_PX = 6;
/** A click this soon after a pointer was lifted is that same tap. */
const ECHO_MS = 400;
const ARROWS: Partial<Record<string, [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function useBoardInput(
  geometry: Geometry,
  input: BoardInput | undefined,
): { handlers: HTMLAttributes<HTMLDivElement>; focused: Station | undefined } {
  const press = useRef<Press | undefined>(undefined);
  const liftedAt = useRef(-Infinity);
  const [lastFocused, setFocused] = useState<Station>();
  const focused = lastFocused ?? geometry.rows.at(-1)?.[0];

  const choose = (station: Station | undefined, byDrag = false): Promise<void> | undefined =>
    station ? input?.onChoose(station, byDrag) : undefined;
  const cellOf = (board: HTMLElement, station: Station): HTMLElement | null =>
    board.querySelector(`[data-station=${station}]`);
  const stationOf = (event: Event): Station | undefined => (event.target as HTMLElement).dataset.station;
  const pointOf = (event: PointerEvent & { currentTarget: HTMLElement }): Point => {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  const release = (ended: Press | undefined): void => {
    ended?.dragged?.classList.remove("dragged");
    ended?.dragged?.style.removeProperty("translate");
  };

  const handlers: HTMLAttributes<HTMLDivElement> = {
    onPointerDown(event) {
      if (!input || event.button !== 0 || press.current?.dragged) return;
      const start = pointOf(event);
      const station = stationAt(geometry, start, input.wanted);
      if (!station) return;
      // The newest finger takes over, since an earlier one may only be resting there.
      event.currentTarget.setPointerCapture(event.pointerId);
      press.current = { pointer: event.pointerId, station, start, wasSelected: station === input.selected };
      if (station !== input.selected) void choose(station);
    },

    onPointerMove(event) {
      const held = press.current;
      if (held?.pointer !== event.pointerId || held.station !== input?.selected) return;
      const [point, home] = [pointOf(event), geometry.centre(held.station)];
      if (!held.dragged && Math.hypot(point.x - held.start.x, point.y - held.start.y) < DRAG_THRESHOLD_PX) return;
      held.dragged ??= cellOf(event.currentTarget, held.station)?.querySelector<HTMLElement>(".tile");
      held.dragged?.classList.add("dragged");
      held.dragged?.style.setProperty("translate", `${point.x - home.x}px ${point.y - home.y}px`);
    },

    onPointerUp(event) {
      const held = press.current;
      if (held?.pointer !== event.pointerId) return;
      press.current = undefined;
      liftedAt.current = event.timeStamp;
      wakeAudio();
      if (held.dragged) {
        const dropped = stationAt(geometry, pointOf(event), input?.wanted ?? []);
        void Promise.resolve(dropped === held.station ? undefined : choose(dropped, true)).finally(() => release(held));
      } else if (held.wasSelected) {
        void choose(held.station);
      }
    },

    onPointerCancel(event) {
      if (press.current?.pointer !== event.pointerId) return;
      release(press.current);
      press.current = undefined;
    },

    // A finger has no use for the focus, or for the gesture and mouse events that would delay its paint.
    onTouchStart: (event) => event.preventDefault(),

    onClick(event) {
      if (event.timeStamp - liftedAt.current > ECHO_MS) void choose(stationOf(event));
    },

    onFocusIn: (event) => setFocused(stationOf(event)),

    onKeyDown(event) {
      const [station, arrow] = [stationOf(event), ARROWS[event.key]];
      if (!station) return;
      if (arrow) {
        const row = geometry.rows.findIndex((stations) => stations.includes(station));
        const next = geometry.rows[row + arrow[0]]?.[(geometry.rows[row]?.indexOf(station) ?? 0) + arrow[1]];
        if (next) cellOf(event.currentTarget, next)?.focus();
      } else if (event.key === "Enter" || event.key === " ") {
        void choose(station);
      } else if (event.key === "Escape" && input?.selected) {
        void choose(input.selected);
      } else {
        return;
      }
      event.preventDefault();
    },
  };
  return { handlers, focused };
}
