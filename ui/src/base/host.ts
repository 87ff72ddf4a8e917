import type { ReadonlySignal } from "@preact/signals";
import type { CommandError, View } from "../generated/backend";

export type Impact = "light" | "medium" | "heavy" | "soft" | "rigid";

/** The browser asks the player itself, or iOS needs them to follow some steps. */
export type InstallOffer = { type: "prompt"; accept: () => void } | { type: "steps" };

/** Why the backend answers no more until the page is reloaded. */
export type Loss = CommandError | { type: "displaced" };

/** What the page needs from the program around it. Each build takes one from `ui/hosts` as `#host`. */
export interface Host {
  /** Throws a refusal as the `CommandError` that it is. */
  invoke: (command: string, parameters: Record<string, unknown>) => Promise<unknown>;
  /** Has the system's Back call `back` with a number of steps, while `depth` screens and sheets are open. */
  handleBack: (depth: ReadonlySignal<number>, back: (steps: number) => void) => void;
  vibrate?: ((impact: Impact) => void) | undefined;
  /** What to draw while the backend is still loading, where that is known. */
  earlyView?: View | undefined;
  loss?: ReadonlySignal<Loss | undefined>;
  installOffer?: ReadonlySignal<InstallOffer | undefined>;
  /** The page came over plain HTTP. */
  isInsecure?: boolean;
}
