// Taps at random, from a seed, with double taps, Back, restarts and a bad link. `MINUTES=10` gives the long run.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, THROWN_AWAY } from "../support/fixtures.js";
import { winRanked } from "../support/processes.js";
import { seeded } from "../support/random.js";

const FEWEST_TAPS = 400;
const TAPS_BETWEEN_AUDITS = 40;
const MINUTES = Number(process.env.MINUTES ?? 0);
const POINTS = { easy: 10, normal: 30, expert: 100 };

/** Runs in the page: the centre of everything that a finger could hit now, with how tempting it is. */
function targets() {
  const controls = document.querySelectorAll("button:enabled, input:not([type=file]), textarea, [role=gridcell]");
  return [...controls].flatMap((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const point = { x: x + width / 2, y: y + height / 2 };
    if (!control.contains(document.elementFromPoint(point.x, point.y))) return [];
    const isStation = control.matches("[role=gridcell]");
    const weight = isStation
      ? /destination|Wins|bothFall/.test(control.className)
        ? 40
        : control.firstChild
          ? 4
          : 1
      : 8;
    return Array(weight).fill({ ...point, isStation, isText: control.matches(".field *") });
  });
}

/** Runs in the page: notes each command that deletes something, and each secret that gets out. */
function eavesdrop() {
  const note = (text) => (sessionStorage.notes = `${sessionStorage.notes ?? ""}${text}\n`);
  addEventListener("DOMContentLoaded", () => {
    const invoke = window.luzhanqi?.invoke;
    if (!invoke) return;
    window.luzhanqi.invoke = async (command, parameters) => {
      if (command === "delete_game") note(`deleted ${parameters.game}`);
      const reply = await invoke(command, parameters);
      if (/[0-9a-f]{64}/.test(JSON.stringify(reply)) && !/back_up|export/.test(command)) note(`leak: ${command}`);
      return reply;
    };
  });
}

async function wholeHistory(backend, before = null) {
  const { entries, more } = await backend.invoke("history", { before });
  return more ? [...entries, ...(await wholeHistory(backend, entries.at(-1).id))] : entries;
}

/** Holds what each player has been seen to have, and checks that only they themselves take any of it away. */
class Auditor {
  players = new Map();

  async audit({ backend, page }) {
    const view = await backend.invoke("view");
    const history = await wholeHistory(backend);
    // A command that was under way may have changed things between the two.
    if ((await backend.invoke("view")).revision !== view.revision) return;
    const notes = await page.evaluate(() => sessionStorage.notes ?? "");
    expect(notes).not.toContain("leak");

    const known = this.players.get(view.player) ?? { points: 0, games: new Map() };
    for (const [id, game] of known.games) {
      if (!notes.includes(`deleted ${id}\n`)) expect(history).toContainEqual(game);
    }
    for (const game of history) known.games.set(game.id, game);
    expect(history.filter(({ type }) => type !== "game")).toEqual([]);
    const tallied = Object.entries(view.ranking.tallies).map(([level, { wins }]) => wins * POINTS[level]);
    const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
    expect(view.points).toBe(sum(tallied));
    expect(view.points).toBeGreaterThanOrEqual(known.points);
    expect(view.points).toBe(sum([...known.games.values()].map(({ points }) => points)));
    this.players.set(view.player, { ...known, points: view.points });
  }
}

test("a random tapper meets no error or dead end, and loses no game, point or secret", async ({
  app,
  backend,
  link,
  page,
}) => {
  test.setTimeout((5 + MINUTES) * 60_000);
  const seed = Number(process.env.SEED ?? 1);
  const random = seeded(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const route = () => page.evaluate(() => JSON.parse(sessionStorage.getItem("routes")).at(-1) ?? { screen: "home" });
  const auditor = new Auditor();
  const visited = new Set();

  await winRanked(backend);
  await backend.invoke("sign_in", { name: "Tapper", password: "long enough", create: true });
  const luck = seeded(seed + 1);
  link.intercept = () => (luck() < 0.2 ? [503, {}] : sleep(luck() < 0.3 ? 1500 : 0));
  link.losesAnswer = () => luck() < 0.15;
  await page.addInitScript(eavesdrop);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  // Chance alone seldom gets as far as a blunder to try again.
  const game = await backend.invoke("import_game", { source: { text: THROWN_AWAY } });
  await app.open({ screen: "history" }, { screen: "replay", game }, { screen: "tryAgain", game, plies: [0] });

  let taps = 0;
  for (const end = Date.now() + MINUTES * 60_000; taps < FEWEST_TAPS || Date.now() < end; taps++) {
    if (taps % TAPS_BETWEEN_AUDITS === 0) await auditor.audit(app);
    let found;
    await expect
      .poll(async () => (found = await page.evaluate(targets)).some((target) => !target.isStation), { intervals: [20] })
      .toBe(true);
    const { x, y, isText } = pick(found);
    await page.touchscreen.tap(x, y);
    if (random() < 0.1) await page.touchscreen.tap(x, y);
    // Text goes anywhere but into the server's address, which must stay on this machine.
    const isAddress = await page.evaluate(() => document.activeElement.value?.startsWith("http"));
    if (isText && !isAddress) await page.keyboard.insertText(pick(["ខ្មែរ ១២៣៤៥", "<b>long enough</b>", " ", "兵"]));
    if (random() < 0.04) await page.keyboard.press("Escape");
    if (random() < 0.05)
      await page.evaluate((top) => document.querySelector(".page-scroll")?.scrollTo({ top }), random() * 600);

    const { screen, owner } = await route();
    visited.add(screen);
    if (owner === "red") {
      const { isHandedOver } = await backend.invoke("view");
      expect(isHandedOver && (await route()).owner === "red", "Red's editor after the handover").toBe(false);
    }
    if (random() < 0.01) await app.restart();
  }
  await app.restart();
  await auditor.audit(app);
  if (MINUTES) console.log(`${taps} taps on ${visited.size} screens: ${[...visited].join(" ")}`);
  expect(visited.size).toBeGreaterThanOrEqual(MINUTES < 10 ? 4 : 17);
});
