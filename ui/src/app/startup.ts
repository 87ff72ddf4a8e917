import { signal } from "@preact/signals";
import { latestView, reasonOf, update } from "../base/backend";
import type { CommandError } from "../generated/backend";
import { deviceLanguage, preloadLanguage, showLanguage } from "../i18n";

/** Why there is no view. */
export const openingFailure = signal<CommandError | null>(null);

export async function connect(): Promise<void> {
  try {
    await update("view", {});
  } catch (thrown) {
    openingFailure.value = reasonOf(thrown);
    await showLanguage(deviceLanguage);
  }
}

/** The likely language loads while the backend opens the save, and the view's language is followed from then on. */
export function start(): void {
  latestView.subscribe((view) => {
    if (view) void showLanguage(view.settings.language ?? deviceLanguage);
  });
  void connect();
  preloadLanguage(deviceLanguage);
}
