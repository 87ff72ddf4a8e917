// Runs the core, away from the page's frames.
import { expose } from "comlink";
import type { CommandError } from "../../src/generated/backend";
import { fetchAnswer } from "./fetch";
import init, { type Browser, Core } from "./generated/core";
import { BrowserRecords } from "./records";
import { Searchers } from "./searchers";

export interface Page {
  /** Another tab has taken the records over. */
  onDisplaced: () => unknown;
  download: (name: string, bytes: Uint8Array<ArrayBuffer>) => unknown;
}

const ALREADY_OPEN: CommandError = { type: "alreadyOpen" };

let compiled: WebAssembly.Module;
let core: Core;
let browser: Browser;
let isDisplaced = false;

const searchers = new Searchers();

/** `folder` is the app's address. Each has records of its own. */
function connect(folder: string, page: Page): void {
  const claim = (): Promise<BrowserRecords> =>
    BrowserRecords.claim(`luzhanqi ${new URL(folder).pathname}`, () => {
      isDisplaced = true;
      page.onDisplaced();
    });
  const early = claim();
  // A failure is met again, and shown, when the core asks.
  early.catch(() => undefined);
  browser = {
    openRecords: () => early.catch(claim),
    searchers: () => Searchers.MOST_FOR_A_REVIEW,
    think: (question, onFinding) => searchers.think({ module: compiled, question }, onFinding),
    fetch: fetchAnswer,
    offerFile: async (name, bytes) => {
      await page.download(name, bytes.slice());
    },
  };
}

async function start(module: WebAssembly.Module, server: string | undefined): Promise<void> {
  compiled = module;
  await init({ module_or_path: module });
  core = new Core(browser, server);
  searchers.warmUp();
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

const coreWorker = { connect, start, dispatch };
export type CoreWorker = typeof coreWorker;
expose(coreWorker);
