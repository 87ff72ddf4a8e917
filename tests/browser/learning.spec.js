import { expect, test } from "../support/fixtures.js";

async function solve(app) {
  await app.solveWithHelp();
  await app.page.locator(".actions .primary").tap();
}

test("the first launch offers the lessons, which explain wrong moves and lead to a game", async ({
  app,
  backend,
  page,
}) => {
  await app.open();
  await app.press(/New to the game/);
  await app.tapMove("b4b7");
  await expect(app.status).toContainText("A move is one step or one rail run.");
  await app.tapMove("b4a4");
  await expect(app.status).toContainText("not the one to the marked station");

  for (const [index, { lesson, steps }] of (await backend.invoke("lessons")).entries()) {
    await expect(page.getByRole("heading")).toContainText(`${index + 1}. `);
    for (let step = 0; step < steps; step++) await solve(app);
    if (lesson !== "formation") continue;
    for (const [mended, swap] of ["c6a4", "a3b1", "a1b1"].entries()) {
      await expect(app.page.getByText("Swap each marked piece with one that stands where it may go.")).toBeVisible();
      await expect(page.locator(".station.fault")).toHaveCount(3 - mended);
      await app.tapMove(swap);
    }
    await app.press("Next lesson");
  }
  await expect(page.getByRole("heading")).toHaveText("Play the computer");
  await app.press("Back");
  await expect(page.locator(".welcome")).toHaveCount(0);
  await app.press("Lessons");
  await expect(page.getByRole("img", { name: "Done" })).toHaveCount(10);
});

test("a puzzle of each theme is marked as helped, offered again, and counted once solved alone", async ({
  app,
  page,
}) => {
  await app.open();
  await app.press("Puzzles");
  for (const theme of ["Flag raid", "Defusing", "Bomb trade", "Fork", "Trap"]) {
    await app.press(new RegExp(`^${theme} 0 of [1-9]`));
    await expect(page.locator(".subtitle")).toContainText(theme);
    const moves = await app.solveWithHelp();
    await expect(app.status).toContainText("Solved with help");
    await app.press("Back");

    await app.press(new RegExp(`^${theme} 0 of \\d+ solved · 1 helped`));
    await expect(page.locator(".subtitle")).toContainText("Helped before");
    for (const [index, move] of moves.entries()) {
      await page.getByRole("button", { name: "Show the move", disabled: false }).waitFor();
      await app.tapMove(move);
      if (index + 1 < moves.length) await page.locator(`.table[data-ply="${2 * index + 2}"]`).waitFor();
    }
    await expect(app.status).toHaveText("Well done!");
    await app.open({ screen: "puzzles" });
    await expect(app.button(new RegExp(`^${theme} 1 of \\d+ solved$`))).toBeVisible();
  }
});

test("a puzzle's task stays in sight after a wrong move", async ({ app, backend }) => {
  const exercise = { type: "puzzle", index: 0 };
  const { board } = await backend.invoke("open_exercise", { exercise });
  await app.open({ screen: "puzzle", index: 0 });
  await expect(app.status).toContainText("to move: ");
  const task = await app.status.textContent();
  const right = await backend.invoke("exercise_solution", { exercise, played: [] });
  const { station, destinations } = board.pieces.find(
    (piece) => piece.destinations[0] && !right.startsWith(piece.station),
  );
  await app.tapMove(station + destinations[0].to);
  await expect(app.status).toHaveText(`There is a better move. Try again. ${task}`);
});

test("the day's puzzle changes at midnight", async ({ app, backend, page }) => {
  await page.clock.install({ time: new Date(2027, 0, 2, 23) });
  await app.open({ screen: "puzzles" });
  await expect(app.button(/Puzzle of the day.*·/)).toBeVisible();
  const asked = page.evaluate(
    () =>
      new Promise((resolve) => {
        const { invoke } = window.luzhanqi;
        window.luzhanqi.invoke = (command, parameters) =>
          invoke(command, parameters).finally(() => command === "puzzles" && setTimeout(resolve, 50));
      }),
  );
  await page.clock.fastForward("02:00:00");
  await asked;
  await app.press(/Puzzle of the day/);
  const { daily } = await backend.invoke("puzzles", { day: Date.UTC(2027, 0, 3) / 86_400_000 });
  await expect(page.getByRole("heading")).toHaveText(`Puzzle ${daily + 1}`);
});

test("a lesson that is left as its last piece lands is recorded", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.open({ screen: "lessons" }, { screen: "lesson", lesson: "headquarters" });
  await app.tapMove("d11e11");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("img", { name: "Done" })).toHaveCount(1);
});

test("the help's diagrams show what its words say", async ({ app, page }) => {
  await app.open({ screen: "help" });
  const marked = async (topic, mark) => {
    const section = page.locator(".topic", { has: page.locator(`h2:text-is("${topic}")`) });
    await section.scrollIntoViewIfNeeded();
    return section.locator(`.station.${mark}`).evaluateAll((all) => all.map(({ dataset }) => dataset.station).sort());
  };
  await expect.poll(() => marked("Rails", "destination")).toEqual(["a1", "a3", "a4", "a5", "a6", "b2", "b3", "c2"]);
  await expect.poll(() => marked("The engineer", "destination")).toContain("a5");
  await expect.poll(() => marked("Fights", "attackerWins")).toEqual(["e6"]);
  expect([await marked("Fights", "bothFall"), await marked("Fights", "defenderWins")]).toEqual([["c7"], ["a6"]]);
  await expect.poll(() => marked("Bombs and mines", "attackerWins")).toEqual(["a11"]);
  await expect.poll(() => marked("Camps and headquarters", "attackerWins")).toEqual(["c2"]);
});
