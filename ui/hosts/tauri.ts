import { onBackButtonPress } from "@tauri-apps/api/app";
import { invoke, type PluginListener } from "@tauri-apps/api/core";
import type { Host, Impact } from "../src/base/host";

const isAndroid = navigator.userAgent.includes("Android");
// An iPad calls itself a Mac, and is the only one with a touch screen.
const isPhoneOrTablet = isAndroid || (navigator.userAgent.includes("Mac OS") && navigator.maxTouchPoints > 1);

const handleBack: Host["handleBack"] = (depth, back) => {
  if (!isAndroid) return;
  // A listener replaces Android's own back action, so there is none where back should leave the app.
  let listener: Promise<PluginListener> | undefined;
  depth.subscribe((open) => {
    if (open > 0) {
      listener ??= onBackButtonPress(() => back(1));
    } else {
      void listener?.then((registered) => registered.unregister());
      listener = undefined;
    }
  });
};

function vibrate(style: Impact): void {
  // A tablet may have no motor.
  invoke("plugin:haptics|impact_feedback", { style }).catch(() => undefined);
}

export const host: Host = { invoke, handleBack, vibrate: isPhoneOrTablet ? vibrate : undefined };
