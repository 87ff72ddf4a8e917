import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.js";
import { Backend, scratchFolder, startServer, winRanked } from "../support/processes.js";

async function restoreFrom(app, buffer) {
  await app.page.locator("input[type=file]").setInputFiles({ name: "a.luzhanqi", mimeType: "", buffer });
  return app.sheet.getByRole("status");
}

test("a backup carries games to this host from the native app, and back", async ({ app, backend, page }) => {
  const other = await new Backend().start();
  try {
    await winRanked(other);
    const theirs = Buffer.from((await other.invoke("back_up", { date: "any" })).bytes, "base64");
    await winRanked(backend);
    await app.open({ screen: "settings" });
    await app.press(/^Backup/);
    await expect(await restoreFrom(app, theirs.subarray(0, -9))).toContainText("damaged or incomplete");
    await expect(await restoreFrom(app, Buffer.alloc(33 << 20))).toContainText("32 MB at most");
    await expect(await restoreFrom(app, Buffer.alloc(0))).toContainText("not a backup");
    await expect(await restoreFrom(app, theirs)).toContainText(/New to this device: [1-9] games? and 0 players/);
    await expect(await restoreFrom(app, theirs)).toContainText("New to this device: 0 games and 0 players");

    const [download] = await Promise.all([page.waitForEvent("download"), app.press("Save a backup")]);
    expect(download.suggestedFilename()).toMatch(/^backup-\d{4}-\d\d-\d\d\.luzhanqi$/);
    const file = { name: "ours", bytes: readFileSync(await download.path(), "base64") };
    expect((await other.invoke("restore", { file })).view.points).toBe(20);
    await app.open();
    await expect(page.locator(".points")).toContainText("20 points");
  } finally {
    await other.kill();
  }
});

test("About gives the version, the privacy text, the operator's contact and the licences", async ({
  app,
  backend,
  page,
}) => {
  const server = await startServer(scratchFolder(), 0, ["--contact", "<b>ops@chess.example</b>"]);
  try {
    await backend.invoke("set_server", { address: server.url });
    await app.open({ screen: "settings" });
    await app.press("About");
    const [, version] = readFileSync("Cargo.toml", "utf8").match(/^version = "(.+)"/m);
    for (const text of [`version ${version}`, "stay on this device", "<b>ops@chess.example</b>"]) {
      await expect(page.locator("main")).toContainText(text);
    }
    await app.press(/^Licences/);
    for (const credit of [/Apache License/, /kantumruy-pro/, /preact \d/, /serde \d/]) {
      await expect(page.locator("main")).toContainText(credit);
    }
  } finally {
    await server.kill();
  }
});

test("the theme follows the device until one is chosen, and the choice is kept", async ({ app, page }) => {
  const expectTable = (colour) => expect(page.locator("body")).toHaveCSS("background-color", colour);
  const [light, dark] = ["rgb(243, 235, 220)", "rgb(27, 23, 19)"];
  await app.open({ screen: "settings" });
  await expectTable(light);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectTable(dark);
  await app.choose("Light");
  await expectTable(light);
  await page.emulateMedia({ colorScheme: "light" });
  await app.choose("Dark");
  await expectTable(dark);
  await app.restart();
  await expectTable(dark);
});
