import { computed, effect, signal } from "@preact/signals";
import type { DraftOwner, Lesson, Side } from "../generated/backend";
import { recall, remember } from "./memory";

export interface ReplayRoute {
  screen: "replay";
  game: number;
  /** A review is wanted. */
  review?: boolean;
  ply?: number;
  near?: Side;
}

export type Route =
  | { screen: "newGame" | "game" | "help" | "lessons" | "puzzles" | "history" | "leaderboard" | "settings" }
  | { screen: "arrange" | "formations"; owner: DraftOwner }
  | { screen: "handover" | "about" | "licences" }
  | { screen: "lesson"; lesson: Lesson }
  | { screen: "puzzle"; index: number }
  | ReplayRoute
  | { screen: "tryAgain"; game: number; plies: number[] };

/** The screens above the home screen. They outlast a reload of the page, but not a relaunch. */
export const routes = signal(JSON.parse(recall("sessionStorage", "routes") ?? "[]") as Route[]);
effect(() => remember("sessionStorage", "routes", JSON.stringify(routes.value)));

/** How to close each open sheet, the topmost last. */
export const openSheets = signal<(() => void)[]>([]);

export function open(route: Route): void {
  routes.value = [...routes.value, route];
}

export function replace(route: Route): void {
  routes.value = [...routes.value.slice(0, -1), route];
}

/** Leaves only the home screen behind. */
export function startAt(...route: Route[]): void {
  routes.value = route;
}

export function leaveScreen(): void {
  routes.value = routes.value.slice(0, -1);
}

export const depth = computed(() => routes.value.length + openSheets.value.length);

/** Closes sheets from the top, and then screens. */
export function back(steps = 1): void {
  const sheets = openSheets.value.slice(-steps).reverse();
  sheets.forEach((close) => close());
  if (steps > sheets.length) routes.value = routes.value.slice(0, sheets.length - steps);
}
