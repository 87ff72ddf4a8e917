// The web app as `luzhanqi-server --web` and `npm run web` serve it.
import { spawn, spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test, TWO_PLAYERS, WEB_ONLY } from "../support/fixtures.js";
import { BUILT, CHROMIUM, firstMatch, scratchFolder, startServer } from "../support/processes.js";
import { Screen } from "../support/screen.js";
import { WEB, WebBackend } from "../support/web.js";

const HOST_NAME = "laptop.test";

test.use({
  launchOptions: { ...CHROMIUM, args: [...CHROMIUM.args, `--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1`] },
});

test("the server compresses and caches the files, and its routes answer as before", WEB_ONLY, async () => {
  const server = await startServer(scratchFolder(), 0, ["--web", WEB]);
  const answerTo = async (path, options) => {
    const { status, headers } = await fetch(server.url + path, options);
    return [status, ...["content-type", "content-encoding", "cache-control"].map((name) => headers.get(name))];
  };
  try {
    const core = `/assets/${readdirSync(join(WEB, "assets")).find((name) => name.endsWith(".wasm"))}`;
    for (const encoding of ["br", "gzip"]) {
      const answer = await answerTo(core, { headers: { "Accept-Encoding": encoding } });
      expect(answer).toEqual([200, "application/wasm", encoding, "public, max-age=31536000, immutable"]);
    }
    for (const path of ["/", "/index.html", "/sw.js", "/manifest.webmanifest"]) {
      expect(await answerTo(path), path).toMatchObject({ 0: 200, 3: "no-cache" });
    }
    for (const path of ["/assets/gone.js", "/assets", "/v2", "/%2e%2e%2f%2e%2e%2fCargo.toml"]) {
      expect(await answerTo(path), path).toEqual([404, "application/json", null, "no-cache"]);
    }
    expect(await answerTo("/v1/later", { method: "POST" })).toMatchObject({ 0: 404, 1: "application/json" });
    expect(await answerTo("/v1/leaderboard")).toEqual([200, "application/json", null, "no-store"]);
  } finally {
    await server.kill();
  }
});

test("the server refuses to publish a folder that is not the web app", WEB_ONLY, () => {
  const options = ["--listen", "127.0.0.1:0", "--database", join(scratchFolder(), "db"), "--web", "ui"];
  const { status, stderr } = spawnSync(join(BUILT, "luzhanqi-server"), options, { encoding: "utf8" });
  expect([status, stderr]).toEqual([1, expect.stringContaining("`npm run build:web`")]);
});

test("over plain HTTP on a network all works but accounts, and no password leaves", WEB_ONLY, async ({ page }) => {
  const options = ["scripts/web/serve.js", "--lan", "--address", "127.0.0.1", "--port", "0"];
  const script = spawn(process.execPath, options, { stdio: ["ignore", "pipe", "inherit"] });
  let printed = "";
  script.stdout.on("data", (text) => (printed += text));
  try {
    const [, port] = await firstMatch(script.stdout, /http:\/\/127\.0\.0\.1:(\d+)/);
    expect(printed.split("\n").length).toBeGreaterThan(25);
    const requests = [];
    page.context().on("request", (request) => requests.push(`${request.method()} ${new URL(request.url()).pathname}`));
    const backend = await new WebBackend(page, `http://${HOST_NAME}:${port}/`).start();
    const app = new Screen(page, backend);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);

    await app.openGame({ type: "practice", strength: 1, army: "black" });
    await app.settled(1);
    await app.openGame(TWO_PLAYERS);
    await app.open({ screen: "formations", owner: "solo" });
    await app.press("Export");
    await app.press("Copy");
    await expect(app.sheet.getByRole("status")).toHaveText("Copied.");

    await app.open({ screen: "leaderboard" });
    await app.choose("Online");
    await expect(page.locator("main")).toContainText("cannot carry a password safely");
    await expect(backend.invoke("set_server", { address: backend.url })).rejects.toThrow("needsHttps");
    await expect(backend.invoke("sign_in", { name: "a", password: "long enough", create: true })).rejects.toThrow(
      "noServer",
    );
    expect(requests.filter((request) => !request.startsWith("GET") || request.includes("/v1/"))).toEqual([]);
  } finally {
    script.kill();
  }
});
