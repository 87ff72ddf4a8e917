// The web app in Chromium, from `luzhanqi-server --web`.
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { BUILT, CHROMIUM, scratchFolder, startServer } from "../tests/support/processes.js";
import { Screen } from "../tests/support/screen.js";
import { untilCached, WEB, WebBackend, WebBrowser } from "../tests/support/web.js";
import { exportOf, withBackends } from "./cases.js";
import { median, milliseconds, sideBySide, table, targets } from "./measure.js";
import { PHONE, playTimed, slowDown, watch } from "./screens.js";
import { slowLink } from "./slow-link.js";

const ROUNDS = 5;
/** The browser goes on starting up after it first answers. */
const BROWSER_START_MS = 1500;

async function withPage(action, locale = PHONE.locale) {
  const browser = await chromium.launch(CHROMIUM);
  try {
    return await action(await browser.newPage({ ...PHONE, locale }));
  } finally {
    await browser.close();
  }
}

/** Notes when, since the start of the navigation, a frame that matches each selector has first been painted. */
function watchPaints(page, selectors) {
  return page.addInitScript((selectors) => {
    const painted = (selector) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!document.querySelector(selector)) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
        });
        observer.observe(document, { subtree: true, childList: true, attributes: true });
      });
    window.paints = Promise.all(selectors.map(painted));
  }, selectors);
}

/** A newcomer taps through to a game as fast as the screens come. The computer opens it. */
const firstVisit = (url) =>
  withPage(async (page) => {
    await slowDown(page);
    await watchPaints(page, [".home", ".table-game .station", '.table[data-ply="1"]']);
    await page.goto(url, { waitUntil: "commit" });
    const click = async (selector) => {
      await page.waitForFunction((selector) => document.querySelector(selector), selector);
      await page.evaluate((selector) => document.querySelector(selector).click(), selector);
    };
    await click("button:has(.icon-computer)");
    await click(".option:has(.tile.black) input");
    await click(".page .primary");
    await click(".table .primary:enabled");
    const [home, game, reply] = await page.evaluate(() => window.paints);
    return { home, game, reply };
  });

/** In Traditional Chinese, whose fonts are the largest. */
const cachedKilobytes = (url) =>
  withPage(async (page) => {
    await page.goto(url);
    await untilCached(page);
    await page.waitForFunction(() => caches.has("luzhanqi-fonts"));
    await page.waitForTimeout(1000);
    const paths = await page.evaluate(async () => {
      const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      return (await Promise.all(opened.map((cache) => cache.keys()))).flat().map(({ url }) => new URL(url).pathname);
    });
    return ["sw.js", ...paths].reduce((sum, path) => sum + gzipSync(readFileSync(join(WEB, path))).length / 1000, 0);
  }, "zh-TW");

/** Each start is a new browser's, with the server gone. */
async function laterStarts(backup) {
  const server = await startServer(scratchFolder(), 0, ["--web", WEB]);
  const browser = await new WebBrowser(`${server.url}/`).start();
  try {
    await untilCached(browser.page);
    const restore = await milliseconds(() => browser.invoke("restore", { file: backup }));
    const backUp = await milliseconds(() => browser.invoke("back_up", { date: "" }));
    await server.kill();
    const times = [];
    while (times.length < ROUNDS) {
      await browser.quit();
      const { page } = await browser.launch();
      await sleep(BROWSER_START_MS);
      await slowDown(page);
      await watchPaints(page, [".home .icon-play", "body:not(:has(.loading)) .home .icon-play"]);
      await page.goto(browser.url, { waitUntil: "commit" });
      times.push(await page.evaluate(() => window.paints));
    }
    const review = await milliseconds(() => browser.invoke("review_game", { game: 1 }));
    const [start, answered] = [0, 1].map((paint) => median(times.map((paints) => paints[paint])));
    return { start, answered, restore, backUp, review };
  } finally {
    await browser.kill();
    rmSync(browser.data, { recursive: true, maxRetries: 3 });
  }
}

async function searcherOf(backend) {
  await backend.invoke("start_game", { game: { type: "practice", strength: 1, army: "black" }, replace: true });
  await backend.invoke("computer_move");
  return backend.page.workers().findLast((worker) => worker.url().includes("search"));
}

const speedOverNative = (url) =>
  withPage(async (page) => {
    const searcher = await searcherOf(await new WebBackend(page, url).start());
    let signature;
    const native = () => {
      const { stdout, stderr } = spawnSync(join(BUILT, "luzhanqi-cli"), ["bench"], { encoding: "utf8" });
      signature = Number(stdout.match(/\d+/)[0]);
      return parseFloat(stderr);
    };
    const web = async () => {
      let nodes;
      const time = await milliseconds(async () => (nodes = await searcher.evaluate(() => self.signature())));
      if (nodes !== signature) throw new Error(`the signature is ${nodes} in the browser and ${signature} natively`);
      return (1000 * nodes) / time;
    };
    return sideBySide(7, [native, web]);
  });

/** The proportional set size of the page's process, which holds its workers. */
async function rendererMegabytes(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const size = ({ id }) => readFileSync(`/proc/${id}/smaps_rollup`, "utf8").match(/Pss:\s+(\d+)/)[1] / 1024;
  return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(size));
}

/** Over an empty page, while a review runs on all its workers beside searches at full strength. */
const peakMemory = (url, text) =>
  withPage(async (page) => {
    const browser = page.context().browser();
    await page.goto(`${url}healthz`);
    const empty = await rendererMegabytes(browser);
    const backend = await new WebBackend(page, url).start();
    const game = await backend.invoke("import_game", { source: { text } });
    await new Screen(page, backend).openGame({ type: "twoPlayers" });
    const review = backend.invoke("review_game", { game }).catch(() => undefined);
    let peak = 0;
    for (let round = 0; round < 10; round++) {
      await backend.invoke("start_game", { game: { type: "practice", strength: 10, army: "black" }, replace: true });
      await backend.invoke("computer_move");
      await backend.invoke("hint");
      peak = Math.max(peak, await rendererMegabytes(browser));
    }
    await backend.invoke("stop_review");
    await review;
    return peak - empty;
  });

async function withSite(action) {
  const server = await startServer(scratchFolder(), 0, ["--web", WEB]);
  await action(`${server.url}/`).finally(server.kill);
}

export async function web({ manyGames }) {
  let backup, text;
  await withBackends([manyGames], async ([backend]) => {
    backup = await backend.invoke("back_up", { date: "" });
    text = await backend.invoke("export_text", { export: exportOf(1) });
  });
  await withSite(async (url) => {
    const link = await slowLink(url);
    const visits = [];
    while (visits.length < ROUNDS) visits.push(await firstVisit(link.url));
    link.close();
    const later = await laterStarts(backup);
    const [native, inBrowser] = await speedOverNative(url);
    const speeds = [inBrowser, native].map((speed) => (speed / 1e6).toFixed(2));
    targets([
      ["First visit: the home screen painted, ms", median(visits.map(({ home }) => home)), 1500],
      ["First visit: a game started and its board painted, ms", median(visits.map(({ game }) => game)), 5000],
      ["A later start, offline, with 10,000 games: the home screen painted, ms", later.start, 500],
      ["All that a first visit caches, gzipped, KB", await cachedKilobytes(url), 1200],
      [`Time for a node over native (${speeds.join(" and ")} million a second)`, native / inBrowser, 1 / 0.6],
      ["Memory with every worker busy, over an empty page, MB", await peakMemory(url, text), 100],
    ]);
    table(
      ["In the browser", "ms"],
      [
        ["A first visit, until the computer's first move is painted", median(visits.map(({ reply }) => reply))],
        ["A later start, until the core's own view is painted", later.answered],
        ["Restoring 10,000 games", later.restore],
        ["Backing them up", later.backUp],
        ["A review of 150 plies", later.review],
      ],
    );
  });
}

export const webTouch = () =>
  withSite((url) =>
    withPage(async (page) => {
      await page.addInitScript(watch);
      const app = new Screen(page, await new WebBackend(page, url).start());
      await untilCached(page);
      await slowDown(page);
      await playTimed(app);
    }),
  );
