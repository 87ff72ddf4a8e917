import { signal } from "@preact/signals";
import type { InstallOffer } from "../../src/base/host";

interface InstallPrompt extends Event {
  prompt: () => Promise<unknown>;
}

/** Only Safari's engine has `standalone`, which is false in a tab. */
const isIosTab = "standalone" in navigator && navigator.standalone === false && navigator.maxTouchPoints > 0;

export const installOffer = signal<InstallOffer | undefined>(isIosTab ? { type: "steps" } : undefined);

addEventListener("beforeinstallprompt", (event) => {
  // The browser's own banner would cover the game.
  event.preventDefault();
  const accept = (): void => {
    installOffer.value = undefined;
    void (event as InstallPrompt).prompt();
  };
  installOffer.value = { type: "prompt", accept };
});
addEventListener("appinstalled", () => (installOffer.value = undefined));
