// The page, in Chromium with touch and its CPU slowed four times.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { CHROMIUM, strongMove } from "../tests/support/processes.js";
import { Screen, split } from "../tests/support/screen.js";
import { withBackends } from "./cases.js";
import { median, percentile, table, targets } from "./measure.js";

const DIST = "ui/dist";
const FRAME_MS = 1000 / 60;

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, locale: "km" };

/** Runs in the page. Notes, for the last touch, when a frame with its result had been painted. */
export function watch() {
  const probe = (window.probe = { thinking: 0, frames: [] });
  addEventListener(
    "pointerdown",
    (event) => Object.assign(probe, { touchedAt: event.timeStamp, wasThinking: probe.thinking > 0 }),
    true,
  );
  probe.until = (selector) => {
    probe.painted = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`a touch never showed ${selector}`)), 5000);
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve({ time: performance.now() - probe.touchedAt, wasThinking: probe.wasThinking });
        requestAnimationFrame(() => port2.postMessage(null));
      });
      observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    });
  };
  probe.intoThinking = (delay) =>
    new Promise((resolve) => {
      probe.onThinking = () => setTimeout(resolve, delay);
      // A move that ends the game is followed by no thinking.
      setTimeout(resolve, probe.thinking > 0 ? delay : 1000);
    });
  probe.countFrames = (isCounting) => {
    let previous;
    const onFrame = (now) => {
      const isMoving = document.querySelector(".motion");
      if (previous && isMoving) probe.frames.push(now - previous);
      previous = isMoving && now;
      probe.nextFrame = requestAnimationFrame(onFrame);
    };
    cancelAnimationFrame(probe.nextFrame);
    if (isCounting) probe.nextFrame = requestAnimationFrame(onFrame);
  };
  addEventListener("DOMContentLoaded", () => {
    const { invoke } = window.luzhanqi;
    window.luzhanqi.invoke = (command, parameters) => {
      if (command !== "computer_move") return invoke(command, parameters);
      probe.thinking++;
      probe.onThinking?.();
      return invoke(command, parameters).finally(() => probe.thinking--);
    };
  });
}

export async function slowDown(page) {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

async function withScreen(backend, action) {
  const browser = await chromium.launch(CHROMIUM);
  try {
    const page = await browser.newPage(PHONE);
    await page.addInitScript(watch);
    const app = new Screen(page, backend);
    await app.open();
    await slowDown(page);
    return await action(app);
  } finally {
    await browser.close();
  }
}

async function timeUntil(page, result, tap) {
  await page.evaluate((selector) => window.probe.until(selector), result);
  await tap();
  return page.evaluate(() => window.probe.painted);
}

export async function playTimed(app) {
  // Playwright's tap is stamped, then held in the browser until the page's next frame. This one goes at once, as a
  // finger's does. It makes no click, which the board does not need.
  const devtools = await app.page.context().newCDPSession(app.page);
  const timeTap = (point, result) =>
    timeUntil(app.page, result, () =>
      devtools.send("Input.synthesizeTapGesture", { ...point, duration: 0, gestureSourceType: "touch" }),
    );
  const [selections, moves, whileThinking, frames] = [[], [], [], []];
  while (moves.length < 120) {
    await app.openGame({ type: "practice", strength: 10, army: "red" });
    let game = await app.settled();
    const centres = await app.page.evaluate(() =>
      Object.fromEntries(
        [...document.querySelectorAll(".station")].map((station) => {
          const { x, y, width, height } = station.getBoundingClientRect();
          return [station.dataset.station, { x: x + width / 2, y: y + height / 2 }];
        }),
      ),
    );
    while (!game.outcome && game.plies < 60) {
      const [from, to] = split(await strongMove(game.board.position));
      const flag = game.board.pieces.find(({ kind, side }) => kind === "flag" && side === "red").station;
      await app.page.locator(".motion").waitFor({ state: "detached" });
      // Every other move is followed by a touch while the computer thinks. Frames are counted in the others.
      const isInterrupted = moves.length % 2 === 1;
      await app.page.evaluate((isCounting) => window.probe.countFrames(isCounting), !isInterrupted);
      selections.push((await timeTap(centres[from], ".selected")).time);
      moves.push((await timeTap(centres[to], ".motion")).time);
      if (isInterrupted) {
        await app.page.evaluate((delay) => window.probe.intoThinking(delay), Math.random() * 100);
        const named = await timeTap(centres[flag], "main");
        if (named.wasThinking) whileThinking.push(named.time);
      }
      game = await app.settled(game.plies + 1);
    }
    frames.push(...(await app.page.evaluate(() => window.probe.frames)));
  }
  const due = frames.reduce((sum, gap) => sum + Math.round(gap / FRAME_MS), 0);
  targets([
    [`Touch to painted selection, 95% of ${selections.length}, ms`, percentile(selections, 0.95), 50],
    [`Touch to painted move, 95% of ${moves.length}, ms`, percentile(moves, 0.95), 50],
    [
      `Touch to painted response while the computer thinks, 95% of ${whileThinking.length}, ms`,
      percentile(whileThinking, 0.95),
      50,
    ],
    [`Frames dropped during moves, % of ${due}`, (100 * (due - frames.length)) / due, 1],
  ]);
}

export const touch = ({ small }) => withBackends([small], ([backend]) => withScreen(backend, playTimed));

/** A walk through every screen: its name, what to tap, and what shows that it has loaded. A lone selector only taps. */
const BACK = ".icon-back";
const WALK = [
  ["Game", ".icon-play", ".station"],
  ["Home", ".icon-home", ".home"],
  ["New game", ".icon-computer", ".option"],
  ["Editor", ".primary", ".station .tile"],
  ["Formations", ".icon-bookmark", ".page .primary:enabled"],
  BACK,
  BACK,
  BACK,
  ["Lessons", ".places .icon-lessons", ".medal"],
  ["Lesson", ".primary", ".station"],
  BACK,
  BACK,
  ["Puzzles", ".icon-puzzles", ".primary small"],
  ["Puzzle", ".primary", ".station"],
  BACK,
  BACK,
  ["History", ".icon-history", ".medal"],
  ["Replay", ".medal", ".station"],
  BACK,
  BACK,
  ["Help", ".icon-help", ".diagram .tile"],
  BACK,
  ["Settings", ".icon-settings", ".switch"],
  BACK,
  ["Leaderboard", ".points", ".standing"],
  BACK,
];

async function walk(app) {
  const samples = {};
  for (let round = 0; round < 3; round++) {
    for (const step of WALK) {
      const [name, target, result] = Array.isArray(step) ? step : [null, step, "main"];
      await app.page.waitForTimeout(450);
      const { x, y, width, height } = await app.page.locator(target).first().boundingBox();
      const { time } = await timeUntil(app.page, result, () => app.page.touchscreen.tap(x + width / 2, y + height / 2));
      if (name) (samples[name] ??= []).push(time);
    }
  }
  return samples;
}

export const screens = ({ small, large }) =>
  withBackends([small, large], async (backends) => {
    const [few, many] = [await withScreen(backends[0], walk), await withScreen(backends[1], walk)];
    table(
      ["Touch to painted screen", "Small, ms", "Large, ms"],
      Object.keys(few).map((name) => [name, median(few[name]), median(many[name])]),
    );
  });

export function weight() {
  const files = readdirSync(DIST, { recursive: true }).filter((file) => statSync(join(DIST, file)).isFile());
  const kilobytes = (pattern) =>
    files
      .filter((file) => pattern.test(file))
      .reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file))).length / 1000, 0);
  targets([
    ["Scripts and styles, all languages, gzipped, KB", kilobytes(/\.(js|css)$/), 120],
    [
      "Of those, before the home screen paints in Khmer, the heaviest",
      kilobytes(/^assets\/(?!screens-|en-|zh-).*\.(js|css)$/),
      50,
    ],
    ["All of `ui/dist`, gzipped, KB", kilobytes(/./), 700],
  ]);
}
