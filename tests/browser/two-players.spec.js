import { expect, test, TWO_PLAYERS } from "../support/fixtures.js";
import { strongMove } from "../support/processes.js";

/** Red plays well and Black takes its first legal move, so that the game is short. */
function redWins(start, moves, { board }) {
  const { station, destinations } = board.pieces.find((piece) => piece.destinations.length > 0);
  return board.turn === "red" ? strongMove(start, moves) : station + destinations[0].to;
}

test("two people arrange unseen, play a whole game by tap and drag, and undo its last move", async ({ app, page }) => {
  await app.open();
  await app.press("Two players");
  await app.choose("Rail Raid");
  await app.press("Done");
  await expect(page.locator(".board")).toHaveCount(0);
  await app.press("Arrange Black's army");
  await expect(app.station("a6")).toHaveAccessibleName(/Black Major General/);
  await app.press("Start");
  await expect(app.status).toHaveText("Red to move");

  const makeMove = (move, game) => (game.plies % 3 ? app.tapMove(move) : app.dragMove(move));
  const { plies } = await app.playOut({ makeMove, choose: redWins });
  await expect(app.sheet).toContainText("Red wins");
  await app.press("Undo");
  await expect(app.sheet).toBeHidden();
  expect(await app.settled()).toMatchObject({ plies: plies - 1, outcome: null });
});

test("once Red has arranged, neither Back nor a restart shows its army to Black", async ({ app, page }) => {
  await app.open();
  await app.press("Two players");
  await app.choose("Center Push");
  await app.press("Done");
  await app.press("Arrange Black's army");
  for (const leave of [() => app.press("Back"), () => app.restart()]) {
    await leave();
    await app.press("Two players");
    await expect(page.getByRole("heading")).toHaveText("Pass the device to Black");
  }
  await app.press("Red arranges again");
  await app.press("Start");
  await expect(page.getByRole("radio", { name: "Iron Wall" })).toBeChecked();
});

test("the board explains moves, fights and refusals", async ({ app, page }) => {
  await app.openGame(TWO_PLAYERS);
  await app.station("b2").tap();
  await expect(app.status).toHaveText("Red Mine: Mines and flags never move.");
  await app.station("e6").tap();
  await expect(app.status).toHaveText("Red General");
  await expect(app.station("d5")).toHaveClass(/destination/);
  await expect(app.station("e7").locator(".icon-check")).toBeVisible();
  await app.station("a9").tap();
  await expect(app.status).toContainText("Only an engineer turns");
  await app.tapMove("e6e7");
  await expect(app.status).toHaveText("Red General (8) takes Black Major General (7). Black to move");
  await expect(page.locator(".trail")).toHaveCount(2);
  await expect(page.getByRole("img", { name: "Fallen: Major General ×1" })).toBeVisible();
});

test("a move is drawn before the backend answers, and taken back if it is refused", async ({ app, page }) => {
  await app.openGame(TWO_PLAYERS);
  const names = () => page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  const holdNextCommand = () =>
    page.evaluate(() => {
      const { invoke } = window.luzhanqi;
      window.refuse = undefined;
      window.luzhanqi.invoke = () => {
        window.luzhanqi.invoke = invoke;
        return new Promise((_, reject) => (window.refuse = reject));
      };
    });
  // A step, a win, a trade and a lost attack.
  for (const [ply, move] of ["b6b5", "a7a6", "c6c7", "e7e6"].entries()) {
    const before = await names();
    await holdNextCommand();
    await app.tapMove(move);
    await expect(app.station(move.slice(0, 2)).locator(".tile")).toHaveCount(0);
    const drawn = await names();
    await page.waitForFunction(() => window.refuse);
    await page.evaluate(() => window.refuse({ type: "illegalMove", reason: "outOfTurn" }));
    await expect.poll(names).toEqual(before);
    await app.tapMove(move);
    await app.settled(ply + 1);
    expect(await names()).toEqual(drawn);
  }
});

test("a double tap moves once", async ({ app, page }) => {
  await app.openGame(TWO_PLAYERS);
  await app.station("c6").tap();
  const { x, y } = await app.centre("c7");
  await Promise.all([page.touchscreen.tap(x, y), page.touchscreen.tap(x, y)]);
  expect((await app.settled(1)).plies).toBe(1);
});

test("a near miss is forgiven, and a clear one moves nothing", async ({ app, page }) => {
  await app.open({ screen: "lesson", lesson: "roads" });
  const [meant, beside] = [await app.centre("c4"), await app.centre("d4")];
  for (const [astray, answer] of [
    [0.8, /one step or one rail run/],
    [0.6, /Well done/],
  ]) {
    await app.station("b4").tap();
    await page.touchscreen.tap(meant.x + (beside.x - meant.x) * astray, meant.y);
    await expect(app.status).toHaveText(answer);
  }
});

test("a stuck game is offered a fresh start and never ended unasked", async ({ app }) => {
  await app.openGame(TWO_PLAYERS);
  for (const [ply, move] of "b6b5 b7b8 b5b6 b8b7 b6b5 b7b8 b5b6 b8b7".split(" ").entries()) {
    await app.tapMove(move);
    await app.settled(ply + 1);
  }
  await expect(app.sheet).toBeHidden();
  await app.press("Stuck?");
  await app.press("Play on");
  await app.press("Stuck?");
  await app.press("New game");
  await expect(app.page.locator(".table")).toHaveAttribute("data-ply", "0");
});

test("the board can turn to the player on move, or face both", async ({ app, backend, page }) => {
  const isRedNear = async () => (await app.centre("a1")).y > (await app.centre("a12")).y;
  await backend.set({ seating: "turning" });
  await app.openGame(TWO_PLAYERS);
  expect(await isRedNear()).toBe(true);
  await app.tapMove("b6b5");
  await expect.poll(isRedNear).toBe(false);

  await app.press("More");
  await app.press("Settings");
  await app.choose(/Face to face/);
  await app.press("Back");
  await expect(page.locator(".above")).toHaveCSS("rotate", "180deg");
  await expect(app.station("a12").locator("b")).toHaveCSS("rotate", "180deg");
  // Each 9 and 6 is underlined, and no other number.
  const underlined = await page
    .locator(".station b")
    .evaluateAll((all) => all.filter((b) => getComputedStyle(b).boxShadow !== "none").map((b) => b.textContent));
  expect(underlined.toSorted().join("")).toBe("666699");
  await page.locator(".above").getByRole("button", { name: "Resign" }).tap();
  await expect(app.sheet).toHaveCSS("rotate", "180deg");
  await app.press("Cancel");
  await page.locator(".above").getByRole("button", { name: "Undo" }).tap();
  await expect(app.status).toHaveText("Red to move");
});

test("rotating keeps the selection, and nothing else resizes the board", async ({ app, page }) => {
  await app.openGame(TWO_PLAYERS);
  const box = await page.locator(".board").boundingBox();
  await app.tapMove("c6c7");
  await app.settled(1);
  await app.station("a7").tap();
  expect(await page.locator(".board").boundingBox()).toEqual(box);
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(page.locator(".board")).toHaveClass(/sideways/);
  await expect(app.station("a7")).toHaveAttribute("aria-selected", "true");
  await app.station("a6").tap();
  await app.settled(2);
});
