import { readFileSync } from "node:fs";
import { expect, test, THROWN_AWAY } from "../support/fixtures.js";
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
  await expect(page.locator(".subtitle")).toContainText("<b>Sok</b> – Black");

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

test("a review streams in and can be cancelled", async ({ app, backend, page }) => {
  const army = "DPRLG/J1E1M/BC1ED/R1B1C/PXEJP/XFXLL";
  const text = `[RedFormation "${army}"]\n[BlackFormation "${army}"]\n\n${"b6b5 b7b8 b5b6 b8b7 ".repeat(500)} *`;
  await app.open({ screen: "replay", game: await backend.invoke("import_game", { source: { text } }) });
  await app.press("Review");
  await expect(app.status).toHaveText(/Reviewing… [1-9]\d* of 2000/);
  await app.press("Cancel");
  await expect(page.getByRole("button", { name: "Review" })).toBeVisible();
  expect((await backend.invoke("replay", { game: 1 })).review).toBeNull();
});
