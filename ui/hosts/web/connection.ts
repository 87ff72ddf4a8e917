// The page's end of the worker that runs the core.
import { signal } from "@preact/signals";
import { proxy, wrap } from "comlink";
import type { Loss } from "../../src/base/host";
import { recall, remember } from "../../src/base/memory";
import { FIRST_VIEW } from "../../src/generated/backend";
import type { CoreWorker, Page } from "./core.worker";
import { keepOffline } from "./offline";

/** Set once there may be something stored, which the first view would then misstate. */
const HAS_RUN = `${location.pathname}:has-run`;
/** After these there is something to lose. Firefox asks the player, so the request waits until then. */
const WORTH_KEEPING = ["start_game", "restore"];

export const loss = signal<Loss>();
export const earlyView = recall("localStorage", HAS_RUN) ? undefined : FIRST_VIEW;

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

const worker = new Worker(new URL("core.worker.ts", import.meta.url), { type: "module" });
const core = wrap<CoreWorker>(worker);

const lost = new Promise<never>((_, reject) => {
  worker.onerror = (event) => reject(new Error(event.message || "the app's core could not be loaded"));
});

async function start(): Promise<void> {
  await core.start(folder, document.documentElement.dataset.served === "true", proxy(page));
  remember("localStorage", HAS_RUN, "true");
  keepOffline();
}

const started = start();
Promise.all([started, lost]).catch((thrown: unknown) => (loss.value = { type: "internal", detail: String(thrown) }));

export async function invoke(command: string, parameters: Record<string, unknown>): Promise<unknown> {
  if (WORTH_KEEPING.includes(command) && "storage" in navigator) void navigator.storage.persist();
  await started;
  const { isRefusal, json } = await core.dispatch(command, JSON.stringify(parameters));
  const reply: unknown = JSON.parse(json);
  if (isRefusal) throw reply;
  return reply;
}
