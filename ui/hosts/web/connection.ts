// The page's end of the worker that runs the core.
import { signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import { pause } from "../../src/base/hooks";
import type { Loss } from "../../src/base/host";
import type { CoreWorker, Page } from "./core.worker";
import moduleUrl from "./generated/core_bg.wasm?url";
import { earlyView, keepView } from "./last-view";
import { isCached, keepOffline } from "./offline";

/** After these there is something to lose. Firefox asks the player, so the request waits until then. */
const WORTH_KEEPING = ["start_game", "restore"];

/** On a first visit, caching the rest of the app would compete with the first game for the link. */
const HEAD_START_MS = 500;
/** A page in the background paints nothing. */
const LONGEST_WAIT_MS = 600;
const NOT_LOADED = "the app's core could not be loaded";

export const loss = signal<Loss>();

const folder = new URL(".", location.href).href;

const page: Page = {
  onDisplaced: () => (loss.value = { type: "displaced" }),
  download: (name, bytes) => {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    // Safari reads it only once the player has agreed.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};

/** Compiling as it arrives needs a media type that some hosts do not send. */
async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(moduleUrl, { priority: "low" });
  if (!response.ok) throw new Error(NOT_LOADED);
  if (response.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

function lose(detail: string): void {
  loss.value = { type: "internal", detail };
}

async function start(): Promise<Remote<CoreWorker>> {
  // With nothing to download, starting the core would only take the processor from the home screen's first paint.
  if (isCached && earlyView) await Promise.race([firstPaint(), pause(LONGEST_WAIT_MS)]);
  const worker = new Worker(new URL("core.worker.ts", import.meta.url), { type: "module" });
  worker.onerror = (event) => lose(event.message || NOT_LOADED);
  const core = wrap<CoreWorker>(worker);
  // The records are opened while the module loads.
  const [module] = await Promise.all([compile(), core.connect(folder, proxy(page))]);
  await core.start(module, document.documentElement.dataset.served === "true" ? folder : undefined);
  setTimeout(keepOffline, HEAD_START_MS);
  return core;
}

function firstPaint(): Promise<void> {
  return new Promise((resolve) => {
    const observer = new PerformanceObserver((paints) => {
      if (paints.getEntriesByName("first-contentful-paint").length > 0) resolve();
    });
    observer.observe({ type: "paint" });
  });
}

const started = start();
started.catch((thrown: unknown) => lose(String(thrown)));

export async function invoke(command: string, parameters: Record<string, unknown>): Promise<unknown> {
  if (WORTH_KEEPING.includes(command) && "storage" in navigator) void navigator.storage.persist();
  const core = await started;
  const { isRefusal, json } = await core.dispatch(command, JSON.stringify(parameters));
  const reply: unknown = JSON.parse(json);
  if (isRefusal) throw reply;
  keepView(reply);
  return reply;
}
