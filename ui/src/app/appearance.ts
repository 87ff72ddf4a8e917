import { computed, effect } from "@preact/signals";
import { latestView } from "../base/backend";
import { mediaSignal } from "../base/device";
import { recall, remember } from "../base/memory";

const KEY = "appearance";

/** The choice is remembered in the page too, so that the first paint needs no view. */
export function followAppearance(): void {
  const isDeviceDark = mediaSignal("(prefers-color-scheme: dark)");
  const chosen = computed(() => latestView.value?.settings.appearance ?? recall("localStorage", KEY) ?? "device");
  effect(() => {
    const theme = chosen.value !== "device" ? chosen.value : isDeviceDark.value ? "dark" : "light";
    document.documentElement.dataset.theme = theme;
    remember("localStorage", KEY, chosen.value);
    // A browser colours its own bars by these.
    for (const bars of document.querySelectorAll<HTMLMetaElement>("meta[name=theme-color]")) {
      bars.media = bars.dataset.theme === theme ? "all" : "not all";
    }
  });
}
