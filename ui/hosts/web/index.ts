import type { Host, Impact } from "../../src/base/host";
import { invoke, loss } from "./connection";
import { handleBack } from "./history";
import { installOffer } from "./install";
import { earlyView } from "./last-view";

const PULSES_MS: Record<Impact, number> = { light: 8, soft: 12, rigid: 12, medium: 20, heavy: 40 };

const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0;

export const host: Host = {
  invoke,
  handleBack,
  vibrate: canVibrate ? (impact) => navigator.vibrate(PULSES_MS[impact]) : undefined,
  earlyView,
  loss,
  installOffer,
  isInsecure: !isSecureContext,
};
