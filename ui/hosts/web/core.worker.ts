// Runs the core, away from the page's frames.
import { expose } from "comlink";
import type { CommandError } from "../../src/generated/backend";
import { fetchAnswer } from "./fetch";
import init, { Core } from "./generated/core";
import moduleUrl from "./generated/core_bg.wasm?url";
import { BrowserRecords } from "./records";
import { Searchers } from "./searchers";

export interface Page {
  /** Another tab has taken the records over. */
  onDisplaced: () => unknown;
  download: (name: string, bytes: Uint8Array<ArrayBuffer>) => unknown;
}

const ALREADY_OPEN: CommandError = { type: "alreadyOpen" };

let core: Core;
let isDisplaced = false;

const compiled = fetch(moduleUrl).then(async (response) => WebAssembly.compile(await response.arrayBuffer()));

/** `folder` is the app's address. Each has records of its own, and it may also be a leaderboard server's. */
async function start(folder: string, isServer: boolean, page: Page): Promise<void> {
  const module = await compiled;
  await init({ module_or_path: module });
  const searchers = new Searchers(module);
  const onDisplaced = (): void => {
    isDisplaced = true;
    page.onDisplaced();
  };
  core = new Core(
    {
      openRecords: () => BrowserRecords.claim(`luzhanqi ${new URL(folder).pathname}`, onDisplaced),
      searchers: () => Searchers.MOST_FOR_A_REVIEW,
      think: (question, onFinding) => searchers.think(question, onFinding),
      fetch: fetchAnswer,
      offerFile: async (name, bytes) => void (await page.download(name, bytes.slice())),
    },
    isServer ? folder : undefined,
  );
}

/** A displaced tab acknowledges nothing, as nothing that it does is kept. */
async function dispatch(command: string, parameters: string): Promise<{ isRefusal: boolean; json: string }> {
  try {
    const json = await core.dispatch(command, parameters);
    return isDisplaced ? { isRefusal: true, json: JSON.stringify(ALREADY_OPEN) } : { isRefusal: false, json };
  } catch (refusal) {
    if (typeof refusal !== "string") throw refusal;
    return { isRefusal: true, json: refusal };
  }
}

const coreWorker = { start, dispatch };
export type CoreWorker = typeof coreWorker;
expose(coreWorker);
