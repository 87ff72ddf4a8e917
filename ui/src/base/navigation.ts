import { effect, signal } from "@preact/signals";
import { onBackButtonPress } from "@tauri-apps/api/app";
import type { PluginListener } from "@tauri-apps/api/core";
import type { DraftOwner, Lesson } from "../generated/backend";
import { isAndroid } from "./device";

export type Route =
  | { screen: "newGame" | "game" | "help" | "lessons" | "puzzles" | "history" | "leaderboard" | "settings" }
  | { screen: "arrange" | "formations"; owner: DraftOwner }
  | { screen: "handover" }
  | { screen: "lesson"; lesson: Lesson }
  | { screen: "puzzle"; index: number }
  | { screen: "replay"; game: number; review?: boolean; ply?: number }
  | { screen: "tryAgain"; game: number; plies: number[] };

/** The screens above the home screen. They outlast a reload of the page, but not a relaunch. */
export const routes = signal(JSON.parse(sessionStorage.getItem("routes") ?? "[]") as Route[]);
effect(() => sessionStorage.setItem("routes", JSON.stringify(routes.value)));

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

export function back(): void {
  (openSheets.value.at(-1) ?? leaveScreen)();
}

export function listenForBack(): void {
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.defaultPrevented) return;
    event.preventDefault();
    back();
  });
  if (!isAndroid) return;

  // A listener replaces Android's own back action, so there is none where back should leave the app.
  let listener: Promise<PluginListener> | undefined;
  effect(() => {
    if (routes.value.length + openSheets.value.length > 0) {
      listener ??= onBackButtonPress(back);
    } else {
      void listener?.then((registered) => registered.unregister());
      listener = undefined;
    }
  });
}
