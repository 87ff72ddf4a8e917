import { readFileSync } from "node:fs";
import { expect, LONG_GAME, test, THROWN_AWAY } from "../support/fixtures.js";
import { winRanked } from "../support/processes.js";

test("a won game is listed, stepped through, exported, played on from and deleted", async ({ app, backend, page }) => {
  const { plies } = await winRanked(backend);
  await app.open();
  await app.press("History");
  await expect(page.getByRole("row", { name: /^Easy 1/ })).toBeVisible();
  await expect(page.locator("main")).toContainText("Best winning streak: 1");
  await app.press(/^Victory · Easy/);
  await app.press("Previous move");
  await expect(page.locator(".table")).toHaveAttribute("data-ply", String(plies - 1));
  await page.getByRole("slider").fill("4");
  await expect(page.locator(".table")).toHaveAttribute("data-ply", "4");

  await app.press("More");
  await app.press("Export");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Save file")]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/\[Black "Easy"\][^]*1-0/);
  await app.press("Close");
  await app.press("More");
  await app.press("Play on from here");
  await app.press("Start");
  await expect(page.getByRole("button", { name: "Hint" })).toBeVisible();
  expect(await backend.game()).toMatchObject({ plies: 4, mode: { type: "practice", side: "red" } });

  await app.open({ screen: "history" });
  await app.press(/^Victory · Easy/);
  for (const name of ["More", "Delete", "Delete"]) await app.press(name);
  await app.press("Import a game");
  await page.locator("input[type=file]").setInputFiles(await download.path());
  await app.station("a1").waitFor();
  await app.press("Back");
  await expect(page.getByRole("button", { name: /^Red wins · Imported/ })).not.toContainText("+10");
  await expect(page.getByRole("button", { name: /^Victory/ })).toHaveCount(0);
  expect((await backend.invoke("view")).points).toBe(10);
});

test("a pasted game is reviewed, and its blunder explained and tried again", async ({ app, page }) => {
  await app.open({ screen: "history" });
  await app.press("Import a game");
  await page.getByLabel("Or paste the text").fill(THROWN_AWAY.replace("d2d1", "d2d5"));
  await app.press("Import");
  await expect(app.sheet.getByRole("alert")).toContainText("Black's move 1, d2d5, is illegal");
  await page.getByLabel("Or paste the text").fill(THROWN_AWAY);
  await app.press("Import");
  await expect(page.locator(".subtitle")).toContainText(/<b>Sok<\/b>. – .Black/);

  await app.press("Review");
  await app.press("Next mistake");
  await expect(app.status).toHaveText(/^Blunder: .* win in 1\. Better was b11b12\.$/);
  await expect(page.locator(".graph .blunder")).toHaveCount(1);
  await app.press("More");
  await app.press("Retry your blunders");
  await expect(app.status).toContainText("find a better move");
  await app.tapMove("b11c11");
  await expect(app.status).toContainText("There is a better move");
  await app.tapMove("b11b12");
  await app.press("Done");
  await expect(page.locator(".graph .blunder")).toHaveCount(1);
});

test("a review streams in, leaves a blank where it was cancelled, and carries on after any interruption", async ({
  app,
  backend,
  page,
}) => {
  const game = await backend.invoke("import_game", { source: { text: LONG_GAME } });
  const kept = async () => (await backend.invoke("replay", { game })).review?.length ?? 0;
  const shown = async () => Number((await app.status.textContent()).match(/Reviewing… (\d+) of 8000/)?.[1] ?? 0);
  await app.open({ screen: "replay", game });
  await app.press("Review");
  await expect.poll(shown).toBeGreaterThan(0);
  await app.press("Cancel");
  await expect(app.button("Review")).toBeVisible();
  const { width } = await page.locator(".graph").boundingBox();
  expect((await page.locator(".graph .reviewed").boundingBox()).width).toBeLessThan(width);
  await expect(page.locator(".graph")).toHaveCSS("background-color", "rgb(220, 205, 176)");
  await expect.poll(kept).toBeGreaterThan(0);

  const atCancel = await kept();
  await app.press("Review");
  await expect.poll(shown).toBeGreaterThan(atCancel);
  await app.setHidden(true);
  await expect.poll(kept).toBeGreaterThan(atCancel);
  const atHiding = await kept();
  await app.setHidden(false);
  await expect.poll(shown).toBeGreaterThan(atHiding);
  await app.reload();
  await expect(app.status).toContainText("Reviewing…");
  expect(await shown()).toBeGreaterThanOrEqual(atHiding);
});

test("playing on from a mistake starts before it, with the army that made it", async ({ app, backend }) => {
  const game = await backend.invoke("import_game", { source: { text: THROWN_AWAY } });
  await app.open({ screen: "replay", game, review: true });
  for (const name of ["Next mistake", "More", "Play on from here"]) await app.press(name);
  await expect(app.sheet).toContainText("You play Red.");
  await app.press("Start");
  await expect(app.button("Undo")).toBeDisabled();
  expect(await backend.game()).toMatchObject({ plies: 0, ownSide: "red" });
});

test("an imported game shows its own names, date and move numbers, and its board turns", async ({
  app,
  backend,
  page,
}) => {
  const text = `[Date "1999.12.31"] [Red "Sok"] [Black "Dara"] [Position "1f3/1E3/5/5/5/4l/5/5/5/5/5/1F3 b"] e7e6 b11b12`;
  await backend.invoke("import_game", { source: { text } });
  await app.open({ screen: "history" });
  await app.press(/Sok.* – .*Dara.* · Dec 31, 1999 · 2 moves/);
  await expect(page.locator(".subtitle")).toContainText("2/2");
  await app.press("Previous move");
  await expect(page.locator(".subtitle")).toContainText("1/2");

  const isRedNear = async () => (await app.centre("a1")).y > (await app.centre("a12")).y;
  expect(await isRedNear()).toBe(true);
  await app.press("More");
  await app.press("Turn the board round");
  await expect.poll(isRedNear).toBe(false);
});

test("Back from a replay returns to the same place in History", async ({ app, backend, page }) => {
  for (let game = 1; game <= 35; game++) {
    await backend.invoke("import_game", { source: { text: THROWN_AWAY.replace("<b>Sok</b>", `Game ${game}.`) } });
  }
  await app.open({ screen: "history" });
  const old = app.button(/Game 8\./);
  await expect(async () => {
    await page.locator(".page-scroll").evaluate((area) => area.scrollTo(0, area.scrollHeight));
    await expect(old).toBeAttached({ timeout: 200 });
  }).toPass();
  const place = await app.pointOn(/Game 8\./);
  await old.tap();
  await app.station("a1").waitFor();
  await app.press("Back");
  await expect(old).toBeInViewport();
  expect(await app.pointOn(/Game 8\./)).toEqual(place);
});

test("a defeat that lands after the game was left is shown, once, also after a restart", async ({
  app,
  backend,
  page,
}) => {
  const game = await backend.invoke("import_game", { source: { text: THROWN_AWAY } });
  await app.openGame({ type: "playOn", game, ply: 0, strength: 10 });
  // The computer's answer is held back until the player is at home.
  await page.evaluate(() => {
    const { invoke } = window.luzhanqi;
    window.luzhanqi.invoke = async (command, parameters) => {
      if (command === "computer_move") await new Promise((resolve) => (window.release = resolve));
      return invoke(command, parameters);
    };
  });
  await app.tapMove("b11a11");
  await page.waitForFunction(() => window.release);
  await app.press("Home");
  await page.evaluate(() => window.release());
  await expect(app.button(/^See how your game ended/)).toBeVisible();
  await app.restart();
  await app.press(/^See how your game ended/);
  await expect(app.sheet).toContainText("Defeat");
  await app.press("Home");
  await expect(app.button("Play the computer")).toHaveClass(/primary/);
});
