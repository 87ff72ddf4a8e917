import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, NATIVE_ONLY, test, TWO_PLAYERS } from "../support/fixtures.js";

async function relaunchWithSave(app, contents) {
  await app.backend.kill();
  writeFileSync(join(app.backend.data, "save.json"), contents);
  await app.backend.start();
  await app.open();
}

test("the player is told of a damaged save, and carries on from the good copy", NATIVE_ONLY, async ({ app }) => {
  await app.openGame(TWO_PLAYERS);
  await app.tapMove("c6c7");
  await app.settled(1);
  await relaunchWithSave(app, '{"version": 1, "da');
  await expect(app.sheet).toContainText("the last good copy was loaded");
  await app.press("OK");
  await expect(app.sheet).toBeHidden();
  await app.press(/Continue/);
  await expect(app.status).toContainText("both fall");
});

test("a save from a newer version stops the app with the reason", NATIVE_ONLY, async ({ app, page }) => {
  await relaunchWithSave(app, '{"version": 99}');
  await expect(page.getByRole("alert")).toContainText("newer version");
});

test("a failed write is shown and tried again unasked", NATIVE_ONLY, async ({ app, backend, page }) => {
  await app.openGame(TWO_PLAYERS);
  symlinkSync("/dev/full", join(backend.data, "players/1/player.tmp"));
  await app.tapMove("c6c7");
  await expect(page.getByRole("alert")).toContainText("Could not save");
  await expect(page.getByRole("alert").getByRole("button")).toHaveCSS("color", "rgb(43, 32, 22)");
  rmSync(join(backend.data, "players/1/player.tmp"));
  await expect(page.getByRole("alert")).toBeEmpty();
  await backend.kill();
  await backend.start();
  expect((await backend.game()).plies).toBe(1);
});

test("the preview answers only its own origin, and only with its own files", NATIVE_ONLY, async ({ backend }) => {
  const status = (path, headers = {}, method = "POST") =>
    new Promise((resolve) => {
      const { hostname, port } = new URL(backend.url);
      request({ hostname, port, path, method, headers }, (response) => resolve(response.resume().statusCode)).end("{}");
    });
  expect(await status("/invoke/view", { Origin: backend.url })).toBe(200);
  expect(await status("/invoke/view", { Origin: "https://elsewhere.example" })).toBe(403);
  expect(await status("/invoke/view", { Host: "elsewhere.example" })).toBe(403);
  expect(await status("/../../Cargo.toml", {}, "GET")).toBe(404);
});
