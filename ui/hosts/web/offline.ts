// The service worker holds one whole version of the app. A newer one waits beside it until the app has been closed.
// Hurrying that is not safe: Chromium may put the change off for minutes, into the middle of a game.

// There is none over plain HTTP.
const workers = isSecureContext && "serviceWorker" in navigator ? navigator.serviceWorker : undefined;

export const isCached = Boolean(workers?.controller);

/** A failure only means that this visit did not make the app work offline. */
export function keepOffline(): void {
  workers?.register("sw.js").catch(() => undefined);
  workers?.addEventListener("controllerchange", cacheFontsInUse);
}

/** The service worker keeps the fonts that pass through it, and a first visit loaded its own before there was one. */
function cacheFontsInUse(): void {
  const fonts = performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".woff2"));
  void Promise.allSettled(fonts.map(({ name }) => fetch(name)));
}
