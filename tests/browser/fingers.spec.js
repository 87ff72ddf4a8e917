// Double taps, resting thumbs and long presses.
import { expect, LONG_GAME, test, TWO_PLAYERS } from "../support/fixtures.js";

/** The page's clock stands still, so that a busy machine cannot stretch the gap between the taps. */
async function doubleTap(app, name, appears) {
  const { page } = app;
  const { x, y } = await app.pointOn(name);
  await page.evaluate(() => {
    const { setTimeout } = window;
    const now = performance.now();
    const held = [];
    performance.now = () => now;
    window.setTimeout = (action, delay) => {
      if (!(delay > 0)) return setTimeout(action);
      const id = setTimeout(action, 60_000);
      held.push(action);
      return id;
    };
    window.resume = () => {
      window.setTimeout = setTimeout;
      delete performance.now;
      held.forEach((action) => action());
    };
  });
  await page.touchscreen.tap(x, y);
  await appears.waitFor();
  await page.touchscreen.tap(x, y);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => resolve(window.resume()))));
}

test("a double tap on Resign only asks, and another leaves the defeat in sight", async ({ app, backend, page }) => {
  await app.openGame({ type: "practice", strength: 1, army: "red" });
  await doubleTap(app, "Resign", app.sheet);
  await expect(app.sheet).toContainText("Resign the game?");
  expect((await backend.game()).outcome).toBeNull();
  await doubleTap(app, "Resign", page.locator(".result"));
  await expect(app.sheet).toContainText("Defeat");
});

test("a double tap changes nothing on the next screen", async ({ app, backend, page }) => {
  const { settings } = await backend.invoke("view");
  await app.open();
  await doubleTap(app, "Play the computer", page.getByRole("radio", { name: "Random" }));
  await expect(page.getByRole("heading")).toHaveText("Play the computer");
  expect((await backend.invoke("view")).settings).toEqual(settings);
});

test("a double tap on Next does not give the next puzzle away", async ({ app, page }) => {
  await app.open({ screen: "puzzle", index: 0 });
  await app.solveWithHelp();
  await doubleTap(app, "Next", app.button("Show the move"));
  await expect(page.getByRole("heading")).toHaveText("Puzzle 2");
  await expect(page.locator(".arrow")).toHaveCount(0);
});

test("a double tap on Save does not open Add a player again", async ({ app, page }) => {
  await app.open({ screen: "leaderboard" });
  await app.press("Add a player");
  await page.getByLabel("Name").fill("Dara");
  await doubleTap(app, "Save", page.locator("main:not(:has(dialog))"));
  await expect(page.locator(".standing")).toHaveCount(2);
  await expect(app.sheet).toBeHidden();
});

for (const [place, rest] of [
  ["the screen's edge", () => ({ x: 1, y: 20 })],
  ["the board", (app) => app.centre("b4")],
]) {
  test(`the board and the buttons work with a thumb resting on ${place}`, async ({ app }) => {
    await app.openGame(TWO_PLAYERS);
    const touch = await app.fingers();
    const thumb = { ...(await rest(app)), id: 0 };
    const tap = async (point) => {
      await touch("touchStart", thumb, { ...point, id: 1 });
      await touch("touchEnd", { ...point, id: 1 });
    };
    await touch("touchStart", thumb);
    await tap(await app.centre("c6"));
    await tap(await app.centre("c7"));
    await app.settled(1);
    // A busy machine may make a tap into a long press.
    await expect(async () => {
      await tap(await app.pointOn("More"));
      await expect(app.sheet).toBeVisible({ timeout: 1000 });
    }).toPass();
  });
}

test("holding Next or Previous repeats until the finger is lifted", async ({ app, backend, page }) => {
  const game = await backend.invoke("import_game", { source: { text: LONG_GAME } });
  await app.open({ screen: "replay", game, ply: 1000 });
  const touch = await app.fingers();
  const ply = async () => Number(await page.getByRole("slider").inputValue());
  for (const [name, direction] of [
    ["Next move", 1],
    ["Previous move", -1],
  ]) {
    const start = await ply();
    await touch("touchStart", await app.pointOn(name));
    await expect.poll(async () => ((await ply()) - start) * direction).toBeGreaterThan(4);
    await touch("touchEnd");
    const end = await ply();
    await page.waitForTimeout(400);
    expect(await ply()).toBe(end);
  }
});
