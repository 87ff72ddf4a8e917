import { expect, test } from "../support/fixtures.js";
import { strongMove } from "../support/processes.js";

const FULL_STRENGTH = { type: "practice", strength: 10, army: "red" };

test("a newcomer arranges an army, beats the computer, and finds the points after a relaunch", async ({
  app,
  backend,
  page,
}) => {
  await app.open();
  await app.press("Play the computer");
  await app.choose(/Easy/);
  await app.choose("Black");
  await app.press("Arrange your army");
  await app.choose("Center Push");
  await app.press("Start");
  await app.station("a12").waitFor();
  await expect(page.getByRole("button", { name: /Undo|Hint/ })).toHaveCount(0);
  expect((await app.settled(1)).plies).toBe(1);
  expect((await app.centre("a12")).y).toBeGreaterThan((await app.centre("a1")).y);

  await app.playUntilWon();
  await expect(app.sheet).toContainText(/Victory.*Black (took|wins).*\+10/);
  await backend.kill();
  await backend.start();
  await app.open();
  await expect(page.locator(".points")).toContainText("10 points");
});

test("the player's move is drawn before the computer is asked, and the reply waits for it to land", async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.openGame({ ...FULL_STRENGTH, strength: 1 });
  await page.evaluate(() => {
    const { invoke } = window.luzhanqi;
    const ply = () => document.querySelector(".table").dataset.ply;
    window.seen = { drawnAt: {} };
    window.luzhanqi.invoke = (command, ...rest) => {
      if (command === "computer_move") window.seen.askedAtPly = ply();
      return invoke(command, ...rest);
    };
    const observer = new MutationObserver(() => (window.seen.drawnAt[ply()] = performance.now()));
    observer.observe(document.querySelector(".table"), { attributeFilter: ["data-ply"] });
  });
  await app.tapMove("c6b5");
  await app.settled(2);
  const { askedAtPly, drawnAt } = await page.evaluate(() => window.seen);
  expect(askedAtPly).toBe("1");
  // A step travels for 200 ms, and this level answers in far less.
  expect(drawnAt[2] - drawnAt[1]).toBeGreaterThan(200);
});

const interruptions = {
  "a reload": (app) => app.reload(),
  "a visit to the help": async (app) => {
    for (const name of ["More", "How to play", "Back"]) await app.press(name);
  },
  "a visit to the home screen": async (app) => {
    for (const name of ["Home", /Continue/]) await app.press(name);
  },
  "a stop that the page is not told of": (app) => app.backend.invoke("stop_thinking"),
};
for (const [name, interrupt] of Object.entries(interruptions)) {
  test(`the computer moves once after ${name}`, async ({ app }) => {
    await app.openGame(FULL_STRENGTH);
    await app.tapMove("c6b5");
    await expect(app.page.locator(".table")).not.toHaveAttribute("data-ply", "0");
    await interrupt(app);
    expect((await app.settled(2)).plies).toBe(2);
  });
}

test("undo and resigning while the computer thinks leave a sound game", async ({ app }) => {
  await app.openGame(FULL_STRENGTH);
  await app.tapMove("c6b5");
  await app.press("Undo");
  await expect(app.station("c6")).toHaveAccessibleName(/Red Brigadier/);
  await app.page.waitForTimeout(600);
  expect((await app.settled()).plies).toBe(0);

  await app.tapMove("c6d5");
  await app.press("Resign");
  await app.press("Resign");
  await expect(app.sheet).toContainText(/Defeat.*Red resigned/);
  await app.press("Rematch");
  await expect(app.status).toHaveText("Your move");
  await expect(app.page.locator(".loss")).toHaveCount(0);
});

test("a hidden app does not think, and takes its turn on returning", async ({ app, backend, page }) => {
  await app.openGame(FULL_STRENGTH);
  await app.setHidden(true);
  await app.tapMove("c6b5");
  await expect(app.status).toHaveText("The computer is thinking…");
  await page.waitForTimeout(1500);
  expect((await backend.game()).plies).toBe(1);
  await app.setHidden(false);
  await app.settled(2);
});

test("an app that is hidden in mid-search stops, and makes one move on returning", async ({ app, page }) => {
  await app.openGame(FULL_STRENGTH);
  await page.evaluate(() => {
    const { invoke } = window.luzhanqi;
    window.luzhanqi.invoke = (command, parameters) => {
      const answer = invoke(command, parameters);
      if (command !== "computer_move") return answer;
      window.luzhanqi.invoke = invoke;
      window.search = answer.catch(() => undefined);
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      return answer;
    };
  });
  await app.tapMove("c6b5");
  await page.waitForFunction(() => window.search);
  await page.evaluate(() => window.search);
  await app.setHidden(false);
  expect((await app.settled(2)).plies).toBe(2);
  await expect(app.status).toContainText("Your move");
});

test("practice says that it earns nothing, and draws a hint as an arrow", async ({ app, page }) => {
  await app.open({ screen: "newGame" });
  await app.choose("Practice");
  await expect(page.locator("main")).toContainText("earns no points");
  await app.choose("4");
  await app.press("Arrange your army");
  await app.press("Start");
  await app.press("Hint");
  await app.tapMove(await page.locator(".arrow").getAttribute("data-move"));
  expect((await app.settled(2)).mode.strength).toBe(4);
  await expect(page.locator(".arrow")).toHaveCount(0);
});

test("a new game asks before it replaces a ranked one, and takes the level just chosen", async ({ app, backend }) => {
  await app.openGame({ type: "ranked", level: "easy", army: "red" });
  await app.tapMove(await strongMove((await backend.game()).board.position));
  await app.settled(2);
  await app.press("Home");
  await app.press("Play the computer");
  await app.choose(/Normal/);
  await app.press("Arrange your army");
  await app.press("Start");
  await expect(app.sheet).toContainText("counts as a loss");
  await app.press("Cancel");
  expect((await backend.game()).plies).toBe(2);
  await app.press("Start");
  await app.press("New game");
  await expect(app.status).toHaveText("Your move");
  expect((await backend.game()).mode.level).toBe("normal");
});
