// What only a browser has: tabs, history, a cache, and storage that it may refuse.
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, TWO_PLAYERS, WEB_ONLY } from "../support/fixtures.js";
import { scratchFolder, startServer, winRanked } from "../support/processes.js";
import { Screen } from "../support/screen.js";
import { untilCached, WEB, WebBackend } from "../support/web.js";

const PASSWORD = "correct horse";

const screenOn = async (page, url) => new Screen(page, await new WebBackend(page, url).start());

test.describe("in a browser", WEB_ONLY, () => {
  test("the engine has the native signature", async ({ backend, page }) => {
    await backend.invoke("start_game", { game: { type: "practice", strength: 1, army: "black" }, replace: true });
    await backend.invoke("computer_move");
    await expect.poll(() => page.workers().some((worker) => worker.url().includes("search"))).toBe(true);
    const searcher = page.workers().find((worker) => worker.url().includes("search"));
    const [pinned] = readFileSync("crates/cli/tests/bench.out", "utf8").split("\n");
    expect(`signature ${await searcher.evaluate(() => self.signature())}`).toBe(pinned);
  });

  test("a win made with no network is counted by the server that served the app", async ({ page }) => {
    const folder = scratchFolder();
    let server = await startServer(folder, 0, ["--web", WEB]);
    try {
      const app = await screenOn(page, `${server.url}/`);
      await untilCached(page);
      await server.kill();
      await app.open();
      for (const name of ["Play the computer", "Arrange your army", "Start"]) await app.press(name);
      await app.playUntilWon();

      server = await startServer(folder, new URL(server.url).port, ["--web", WEB]);
      await app.open({ screen: "leaderboard" });
      await app.choose("Online");
      await app.press("Sign up");
      await page.getByLabel("Name").fill("Dara");
      await app.press("Show");
      await page.getByLabel("Password").fill(PASSWORD);
      await app.press("Sign up");
      await expect(page.locator(".standing.own .score")).toHaveText("10");
    } finally {
      await server.kill();
    }
  });

  test("wins at every level are the native engine's games", async ({ backend }) => {
    const server = await startServer();
    try {
      await backend.invoke("set_server", { address: server.url });
      await backend.invoke("sign_in", { name: "Dara", password: PASSWORD, create: true });
      for (const level of ["normal", "expert"]) await winRanked(backend, 60_000, level);
      await expect.poll(() => backend.invoke("send_wins"), { timeout: 60_000 }).toBe(0);
      expect((await backend.invoke("leaderboard", { period: "allTime", page: 0 })).board.own.points).toBe(130);
    } finally {
      await server.kill();
    }
  });

  test("the browser's Back closes a sheet, then each screen, and then leaves", async ({ app, page }) => {
    await app.open();
    for (const name of ["Two players", "My formations", "Import"]) await app.press(name);
    await expect(app.sheet).toBeVisible();
    const heading = page.getByRole("heading", { level: 1 });
    const goBack = async (entries) => {
      await expect.poll(() => page.evaluate(() => history.state ?? 0)).toBe(entries);
      await page.goBack();
    };
    await goBack(3);
    await expect(app.sheet).toBeHidden();
    await expect(heading).toHaveText("My formations");
    await app.reload();
    await expect(heading).toHaveText("My formations");
    await goBack(2);
    await expect(heading).toHaveText("Arrange Red's army");

    // The app's own Back takes its entry with it.
    await app.press("Back");
    await goBack(0);
    expect(page.url()).toBe("about:blank");
  });

  test("the newest tab has the games, and the other can take them back", async ({ app, backend, context, page }) => {
    await app.openGame(TWO_PLAYERS);
    const second = await screenOn(await context.newPage(), backend.url);
    await second.press(/Continue/);
    await second.tapMove("c6c7");
    await second.settled(1);
    await expect(page.getByRole("heading")).toHaveText("Open in another tab");

    await app.press("Play here");
    await app.settled(1);
    await expect(second.page.getByRole("heading")).toHaveText("Open in another tab");
  });

  test("a tab that has not heard of another still overwrites nothing", async ({ app, backend, context, page }) => {
    await app.openGame(TWO_PLAYERS);
    await page.evaluate(async () => {
      const [{ name }] = await indexedDB.databases();
      const opening = indexedDB.open(name);
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const claim = opening.result.transaction("records", "readwrite");
      claim.objectStore("records").put("another tab", " holder");
      await new Promise((resolve) => (claim.oncomplete = resolve));
    });
    await expect(backend.invoke("play_move", { mv: "c6c7" })).rejects.toThrow("alreadyOpen");
    await expect(page.getByRole("heading")).toHaveText("Open in another tab");
    expect((await (await screenOn(await context.newPage(), backend.url)).backend.game()).plies).toBe(0);
  });

  test("a full store is shown, and the move is kept once there is room", async ({ app, backend, page }) => {
    await app.openGame(TWO_PLAYERS);
    const core = page.workers().findLast((worker) => worker.url().includes("core"));
    await core.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      self.makeRoom = () => (IDBObjectStore.prototype.put = put);
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("The quota has been exceeded.", "QuotaExceededError");
      };
    });
    await app.tapMove("c6c7");
    await expect(page.getByRole("alert")).toContainText(/Could not save.*QuotaExceededError/);
    await core.evaluate(() => void self.makeRoom());
    await expect(page.getByRole("alert")).toBeEmpty();
    await app.open();
    expect((await backend.game()).plies).toBe(1);
  });

  test("a store that is refused stops the app with the reason", async ({ page, site }) => {
    await page.addInitScript(() => {
      const refuse = () => {
        throw new DOMException("Access is denied.", "SecurityError");
      };
      for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { get: refuse });
    });
    await page.route("**/core.worker*", async (route) => {
      const refusal = `indexedDB.open = () => { throw new DOMException("Access is denied.", "SecurityError") };`;
      const response = await route.fetch();
      await route.fulfill({ response, body: refusal + (await response.text()) });
    });
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText(/storage cannot be used.*Access is denied/);
  });

  test("a core that cannot be loaded is no blank page, and can be tried again", async ({ page, site }) => {
    await page.route("**/core.worker*", (route) => route.abort(), { times: 1 });
    const app = await screenOn(page, site.url);
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await app.press("Try again");
    await expect(page.locator(".points")).toContainText("0 points");
  });

  test("the home screen is drawn from the last view until the core answers", async ({ app, backend, page }) => {
    await backend.invoke("rename_player", { name: "Dara" });
    await page.addInitScript(() => {
      const { compile } = WebAssembly;
      const released = new Promise((resolve) => (window.release = resolve));
      WebAssembly.compile = (bytes) => released.then(() => compile(bytes));
    });
    await app.open();
    await expect(page.locator(".points")).toContainText("Dara");
    await app.press("Two players");
    await expect(page.locator(".loading")).toHaveCount(1);
    await page.evaluate(() => window.release());
    await expect(page.locator(".station .tile")).toHaveCount(25);
    await expect(page.locator(".loading")).toHaveCount(0);
  });

  test("a first game asks the browser to keep the store", async ({ app, page }) => {
    await app.open();
    await page.evaluate(() => void (navigator.storage.persist = async () => (window.wasAsked = true)));
    for (const name of ["Play the computer", "Arrange your army", "Start"]) await app.press(name);
    await expect.poll(() => page.evaluate(() => window.wasAsked)).toBe(true);
  });

  test("an update waits until the app has been closed, and comes whole", async ({ app, backend, page, site }) => {
    await untilCached(page);
    await app.openGame({ type: "practice", strength: 10, army: "red" });
    site.folder = newerVersion();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(true);
    const scripts = () => page.evaluate(() => [...document.scripts].map(({ src }) => src).join());

    // The old version's files are gone from the host, yet it reloads, and starts a search.
    await app.reload();
    await app.tapMove("c6b5");
    await app.settled(2);
    expect(await scripts()).not.toContain("newer-");

    await expect(async () => {
      await backend.kill();
      await page.waitForTimeout(500);
      await backend.start();
      expect(await scripts()).toContain("newer-");
    }).toPass();
    await app.settled(2);
  });

  test("the browser finds it installable, and its offer waits in the footer", async ({ app, page }) => {
    await app.open();
    const { data, errors } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
    expect(errors).toEqual([]);
    for (const { src, sizes } of JSON.parse(data).icons) {
      const size = await page.evaluate(async (src) => {
        const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
        return `${width}x${height}`;
      }, src);
      expect(size).toBe(sizes);
    }

    await page.evaluate(() => {
      const prompt = async () => (window.wasPrompted = true);
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    });
    await app.press("Install");
    await app.press("Install");
    await expect(page.getByRole("button", { name: "Install" })).toHaveCount(0);
    expect(await page.evaluate(() => window.wasPrompted)).toBe(true);
  });

  test("iOS is told the steps to install", async ({ app, page }) => {
    await page.addInitScript(() => (navigator.standalone = false));
    await app.open();
    await app.press("Install");
    await expect(app.sheet).toContainText(/Share.*Add to Home Screen.*save a backup/);
  });
});

/** A copy of the app in which every asset has another name. */
function newerVersion() {
  const folder = scratchFolder();
  cpSync(WEB, folder, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
  const assets = readdirSync(join(folder, "assets"));
  for (const name of ["index.html", "sw.js", ...assets.map((asset) => `assets/${asset}`)]) {
    if (!/\.(html|js|css)$/.test(name)) continue;
    const text = readFileSync(join(folder, name), "utf8").replace(/(index\.html",revision:")/, "$1newer");
    writeFileSync(
      join(folder, name),
      assets.reduce((renamed, asset) => renamed.replaceAll(asset, `newer-${asset}`), text),
    );
  }
  for (const asset of assets) renameSync(join(folder, "assets", asset), join(folder, "assets", `newer-${asset}`));
  return folder;
}
