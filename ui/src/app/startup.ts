import { host } from "#host";
import { effect, signal } from "@preact/signals";
import { latestView, publish, reasonOf, update } from "../base/backend";
import { back, depth } from "../base/navigation";
import type { CommandError } from "../generated/backend";
import { deviceLanguage, preloadLanguage, showLanguage } from "../i18n";

/** Why the backend gives no view. */
export const openingFailure = signal<CommandError | null>(null);

export async function connect(): Promise<void> {
  try {
    await update("view", {});
    openingFailure.value = null;
  } catch (thrown) {
    openingFailure.value = reasonOf(thrown);
  }
}

/** The likely language loads while the backend opens the save, and the view's language is followed from then on. */
export function start(): void {
  effect(() => {
    const view = latestView.value;
    if (view ?? openingFailure.value ?? host.loss?.value) void showLanguage(view?.settings.language ?? deviceLanguage);
  });
  if (host.earlyView) publish(host.earlyView);
  void connect();
  preloadLanguage(deviceLanguage);

  host.handleBack(depth, back);
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.defaultPrevented) return;
    event.preventDefault();
    back();
  });
  // The tests and the benchmark reach the backend of either host here.
  Object.assign(window, { luzhanqi: host });
}
