import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.js";

const EDITOR = { screen: "arrange", owner: "solo" };

test("a misplaced piece is marked with the reason, locks Start, and is still there after a relaunch", async ({
  app,
  backend,
  page,
}) => {
  const start = page.getByRole("button", { name: "Start" });
  await app.open(EDITOR);
  await app.tapMove("a4c6");
  await expect(app.status).toHaveText("A bomb cannot be in the front row.");
  await backend.kill();
  await backend.start();
  await app.reload();
  await expect(app.station("c6")).toHaveAccessibleName(/Red Bomb.*Misplaced/);
  await expect(start).toBeDisabled();
  await app.dragMove("c6a4");
  await expect(start).toBeEnabled();
  await app.press("Shuffle");
  await expect(start).toBeEnabled();
});

test("a formation is saved under any name, exported, deleted and imported", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const name = "<img src=x> & ខ្មែរ";
  await app.open(EDITOR);
  await app.press("Mirror");
  await expect(app.station("a6")).toHaveAccessibleName(/Red General/);
  await app.press("My formations");
  await app.press("Save this formation");
  await page.getByLabel("Name").fill(name);
  await app.press("Save");
  await expect(page.getByRole("heading", { name })).toBeVisible();

  await app.press("Export");
  await expect(app.sheet.getByRole("textbox")).not.toBeEmpty();
  await app.press("Copy");
  await expect(app.sheet).toContainText("Copied.");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Save .jql")]);
  expect(readFileSync(await download.path())).toHaveLength(50);
  await app.press("Close");
  await app.press("Delete");
  await app.press("Delete");
  await expect(page.getByRole("heading", { name })).toBeHidden();
  await app.press("Back");

  const byClipboard = async () => {
    await page.getByLabel("Or paste the text").focus();
    await page.keyboard.press("ControlOrMeta+V");
    await app.press("Import");
  };
  const byFile = async () => page.locator("input[type=file]").setInputFiles(await download.path());
  expect(download.suggestedFilename()).toBe("img src=x & ខ្មែរ.jql");
  await app.choose("Center Push");
  await app.press("My formations");
  for (const [index, bringIn] of [byClipboard, byFile].entries()) {
    await app.press("Import");
    await bringIn();
    await expect(page.locator(".formations li")).toHaveCount(index + 1);
  }
  await expect(page.getByRole("heading", { name: "Imported" })).toBeVisible();
  await app.press("Back");
  await expect(page.getByRole("radio", { name: "Center Push" })).toBeChecked();
  await app.press("My formations");
  await app.press("Use");
  await expect(app.station("a6")).toHaveAccessibleName(/Red General/);
});

test("a bad import names the piece and the rule, and keeps what was typed", async ({ app, page }) => {
  await app.open(EDITOR, { screen: "formations", owner: "solo" });
  await app.press("Import");
  const text = "BDRPM/C1E1D/ME1JL/R1B1C/JPEXP/LLXFX";
  await page.getByLabel("Or paste the text").fill(text);
  await app.press("Import");
  await expect(app.sheet.getByRole("alert")).toHaveText(
    "A bomb cannot be in the front row. 1 Marshal too many. 1 General missing.",
  );
  await expect(page.getByLabel("Or paste the text")).toHaveValue(text);

  for (const [buffer, message] of [
    [Buffer.alloc(3 << 20), "larger than 1 MB"],
    [Buffer.from([0xcb, 0xbe, 0xff, 0x80]), "cannot be read as text"],
  ]) {
    await page.locator("input[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
    await expect(app.sheet.getByRole("alert")).toContainText(message);
  }
});
