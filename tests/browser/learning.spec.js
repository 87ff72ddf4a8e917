import { expect, test } from "../support/fixtures.js";

/** Follows the arrows until the exercise is solved. */
async function solve(app) {
  const [hint, next] = [
    app.page.getByRole("button", { name: "Show the move", disabled: false }),
    app.page.locator(".actions .primary"),
  ];
  for (;;) {
    await hint.or(next).waitFor();
    if (await next.isVisible()) return next.tap();
    await hint.tap();
    await app.tapMove(await app.page.locator(".arrow").getAttribute("data-move"));
    await expect(app.page.locator(".arrow")).toHaveCount(0);
  }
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

test("the daily puzzle and one of each theme are solved, and progress is kept", async ({ app, page }) => {
  await app.open();
  await app.press("Puzzles");
  await app.press(/Puzzle of the day.*·/);
  await solve(app);
  await app.press("Back");
  for (const theme of ["Flag raid", "Defusing", "Bomb trade", "Fork", "Trap"]) {
    await app.press(new RegExp(`^${theme} \\d+ of [1-9]`));
    await expect(page.locator(".subtitle")).toContainText(theme);
    await solve(app);
    await app.open({ screen: "puzzles" });
    await expect(page.getByRole("button", { name: new RegExp(`^${theme} [12] of`) })).toBeVisible();
  }
  await expect(page.getByRole("button", { name: "Puzzle of the day Done" })).toBeVisible();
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
