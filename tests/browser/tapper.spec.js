// Taps at random, from a seed. `MINUTES=10` gives the long run.
import { expect, test, THROWN_AWAY } from "../support/fixtures.js";
import { startServer, winRanked } from "../support/processes.js";
import { seeded } from "../support/random.js";

const FEWEST_TAPS = 400;
const MINUTES = Number(process.env.MINUTES ?? 0);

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

test("a random tapper meets no error and no dead end", async ({ app, backend, page }) => {
  test.setTimeout((3 + MINUTES) * 60_000);
  const [random, server, visited] = [seeded(Number(process.env.SEED ?? 1)), await startServer(), new Set()];
  const pick = (items) => items[Math.floor(random() * items.length)];
  try {
    await winRanked(backend);
    await backend.invoke("set_server", { address: server.url });
    await page.emulateMedia({ reducedMotion: "no-preference" });
    // Chance alone seldom gets as far as a blunder to try again.
    const game = await backend.invoke("import_game", { source: { text: THROWN_AWAY } });
    await app.open({ screen: "history" }, { screen: "replay", game }, { screen: "tryAgain", game, plies: [0] });
    let taps = 0;
    for (const end = Date.now() + MINUTES * 60_000; taps < FEWEST_TAPS || Date.now() < end; taps++) {
      let found;
      await expect
        .poll(async () => (found = await page.evaluate(targets)).some((target) => !target.isStation), {
          intervals: [20],
        })
        .toBe(true);
      const { x, y, isText } = pick(found);
      await page.touchscreen.tap(x, y);
      // Text goes anywhere but into the server's address, which must stay on this machine.
      const isAddress = await page.evaluate(() => document.activeElement.value?.startsWith("http"));
      if (isText && !isAddress) await page.keyboard.insertText(pick(["ខ្មែរ ១២៣៤៥", "<b>long enough</b>", " ", "兵"]));
      if (random() < 0.03) await page.keyboard.press("Escape");
      if (random() < 0.05)
        await page.evaluate((top) => document.querySelector(".page-scroll")?.scrollTo({ top }), random() * 600);
      visited.add(await page.evaluate(() => JSON.parse(sessionStorage.getItem("routes")).at(-1)?.screen ?? "home"));
    }
    if (MINUTES) console.log(`${taps} taps on ${visited.size} screens: ${[...visited].join(" ")}`);
    expect(visited.size).toBeGreaterThanOrEqual(MINUTES < 10 ? 4 : 17);
  } finally {
    await server.kill();
  }
});
