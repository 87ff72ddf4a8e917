import { cpSync } from "node:fs";
import { createServer } from "node:http";
import { once } from "node:events";
import { expect, NATIVE_ONLY, test, TWO_PLAYERS } from "../support/fixtures.js";
import { Backend, scratchFolder, startServer, winRanked } from "../support/processes.js";

const ACCOUNT = { name: "សុខា", password: "correct horse" };

async function openOnline(app) {
  await app.open({ screen: "leaderboard" });
  await app.choose("Online");
}

async function sendAll(backend) {
  await expect.poll(() => backend.invoke("send_wins")).toBe(0);
}

test("players share the device, each with their own points", async ({ app, backend, page }) => {
  await winRanked(backend);
  await app.open();
  await app.press(/10 points/);
  await app.press("Add a player");
  await page.getByLabel("Name").fill("<i>小明</i>");
  await app.press("Save");
  await expect(page.locator(".standing")).toHaveText([
    /^1Player 1Beat Easy in \d+ moves10$/,
    "2<i>小明</i>No ranked win yet0",
  ]);
  await app.press(/Player 1/);
  await app.press("Switch to this player");
  await expect(app.sheet).toBeHidden();
  await app.press("Back");
  await expect(page.locator(".points")).toContainText("10 points");
});

test("a win made offline reaches the board after signing up, and leaves with the account", async ({
  app,
  backend,
  page,
}) => {
  const folder = scratchFolder();
  let server = await startServer(folder);
  const replies = [];
  page.on(
    "response",
    (response) => response.url().includes("/invoke/") && replies.push(response.text().catch(() => "")),
  );
  try {
    await app.openGame({ type: "ranked", level: "easy", army: "random" });
    await app.playUntilWon();
    await openOnline(app);
    await app.press(/Leaderboard server/);
    await page.getByLabel("Address").fill(server.url);
    await app.press("Save");
    await expect(page.locator("main")).toContainText("1 win waiting to be sent. Sign in to join the board.");

    await app.press("Sign up");
    await page.getByLabel("Name").fill(ACCOUNT.name);
    await app.press("Show");
    await page.getByLabel("Password").fill("short");
    await app.press("Sign up");
    await expect(app.sheet.getByRole("alert")).toContainText("A password has 8 to");
    await page.getByLabel("Password").fill(ACCOUNT.password);
    await app.press("Sign up");
    await expect(page.locator(".standing.own")).toHaveText(/^1សុខាBeat Easy in \d+ moves10$/);
    await expect(page.locator("main")).not.toContainText("waiting");
    expect((await Promise.all(replies)).join()).not.toContain("token");

    await server.kill();
    await winRanked(backend);
    await openOnline(app);
    await expect(page.locator("main")).toContainText(/1 win waiting.*cannot be reached.*as it was on/);
    await expect(page.locator(".standing.own .score")).toHaveText("10");
    server = await startServer(folder, new URL(server.url).port);
    await expect(page.locator(".standing.own .score")).toHaveText("20");

    await app.press(/^សុខា http/);
    await app.press("Delete account");
    await app.press("Delete");
    await expect(page.locator("main")).toContainText("No one is on the board yet.");
    expect((await backend.invoke("view")).points).toBe(20);
  } finally {
    await server.kill();
  }
});

test(
  "a win sent again after a crash counts once, another account is told why it has none, and a name can be hidden and reported",
  NATIVE_ONLY,
  async ({ app, backend, page }) => {
    const server = await startServer();
    const twin = new Backend();
    try {
      await winRanked(backend);
      await backend.invoke("set_server", { address: server.url });
      await backend.invoke("sign_in", { ...ACCOUNT, create: true });
      // Two devices with the same unsent win stand for one that was killed before it heard the answer.
      cpSync(backend.data, twin.data, { recursive: true });
      const unsent = scratchFolder();
      cpSync(backend.data, unsent, { recursive: true });
      await twin.start();
      await Promise.all([sendAll(backend), sendAll(twin)]);
      expect((await twin.invoke("leaderboard", { period: "week", page: 0 })).board.own.points).toBe(10);
      expect((await twin.invoke("online")).refused).toEqual([]);

      await backend.kill();
      cpSync(unsent, backend.data, { recursive: true });
      await backend.start();
      await backend.invoke("sign_out");
      await backend.invoke("sign_in", { ...ACCOUNT, name: "Copycat", create: true });
      await openOnline(app);
      await expect(page.locator("main")).toContainText("Easy: The game has been counted for another account.");
      await app.press(/សុខា/);
      await app.press("Hide this name");
      await openOnline(app);
      await expect(page.locator(".standing")).toHaveText(/^1Hidden name/);
      await app.press(/Hidden name/);
      await app.press("Show this name");
      await app.press(/សុខា/);
      await app.press("Report");
      await app.press("Report");
      await expect(page.getByRole("alert")).toContainText("The name has been reported.");
    } finally {
      await Promise.all([server.kill(), twin.kill?.()]);
    }
  },
);

test("no request is made until the player asks, and a server that never answers does not block play", async ({
  app,
  backend,
}) => {
  let requests = 0;
  const silent = createServer(() => requests++).listen(0, "127.0.0.1");
  await once(silent, "listening");
  try {
    await backend.invoke("set_server", { address: `http://127.0.0.1:${silent.address().port}` });
    await winRanked(backend);
    await app.open({ screen: "leaderboard" });
    await expect(app.page.locator(".standing")).toHaveCount(1);
    expect(requests).toBe(0);

    await app.choose("Online");
    await expect.poll(() => requests).toBeGreaterThan(0);
    await app.openGame(TWO_PLAYERS);
    await app.tapMove("c6c7");
    await expect(app.status).toContainText("both fall", { timeout: 5000 });
  } finally {
    silent.close();
    silent.closeAllConnections();
  }
});
