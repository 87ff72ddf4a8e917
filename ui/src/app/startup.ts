import type { CommandError } from "../generated/backend";
import { deviceLanguage, preloadLanguage, showLanguage } from "../i18n";
import { latestView, reasonOf, update } from "./backend";
import { Store } from "./store";

/** Why there is no view. */
export const openingFailure = new Store<CommandError | null>(null);

export async function connect(): Promise<void> {
  try {
    await update("view", {});
  } catch (thrown) {
    openingFailure.set(reasonOf(thrown));
    await showLanguage(deviceLanguage);
  }
}

/** The likely language loads while the backend opens the save, and the view's language is followed from then on. */
export function start(): void {
  latestView.subscribe(() => void showLanguage(latestView.value?.settings.language ?? deviceLanguage));
  void connect();
  preloadLanguage(deviceLanguage);
}
