// The web app: a plain host for its files, and its backend as the tests drive it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "@playwright/test";
import { CHROMIUM, Commands, firstMatch, scratchFolder } from "./processes.js";

export const WEB = join(process.env.CARGO_TARGET_DIR ?? "target", "web");

const SUB_PATH = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Serves a folder under a sub-path, with no header but a few types. */
export class PlainHost {
  folder = WEB;

  async start() {
    this.server = createServer(async ({ url }, response) => {
      const { pathname } = new URL(url, this.url);
      const name = pathname.slice(SUB_PATH.length) || "index.html";
      const body = pathname.startsWith(SUB_PATH) && (await readFile(join(this.folder, name)).catch(() => undefined));
      response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
      response.end(body || "");
    });
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.server.address().port}${SUB_PATH}`;
    return this;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}

/** The backend in a page's own worker. */
export class WebBackend extends Commands {
  constructor(page, url) {
    super();
    Object.assign(this, { page, url });
  }

  async start() {
    await this.page.goto(this.url);
    return this;
  }

  kill() {
    return this.page.goto("about:blank");
  }

  send(command, parameters) {
    const inPage = ([command, parameters]) =>
      window.luzhanqi.invoke(command, parameters).then(
        (reply) => JSON.stringify({ Ok: reply }),
        (refusal) => JSON.stringify({ Err: refusal }),
      );
    return this.page.evaluate(inPage, [command, parameters]).then(JSON.parse);
  }
}

/** The same in a browser of its own that keeps its data on disk, and that `kill` ends without warning. */
export class WebBrowser extends WebBackend {
  data = scratchFolder();

  constructor(url) {
    super(undefined, url);
  }

  async launch() {
    const options = ["--headless", "--no-first-run", "--remote-debugging-port=0", `--user-data-dir=${this.data}`];
    if (process.getuid() === 0) options.push("--no-sandbox");
    this.process = spawn(CHROMIUM.executablePath, [...CHROMIUM.args, ...options, "about:blank"], {
      stdio: ["ignore", "ignore", "pipe"],
      // Its own process group, so that all its processes die at once.
      detached: true,
    });
    this.exited = once(this.process, "exit");
    const [endpoint] = await firstMatch(this.process.stderr, /ws:\S+/);
    this.process.stderr.resume();
    this.browser = await chromium.connectOverCDP(endpoint);
    [this.page] = this.browser.contexts()[0].pages();
    return this;
  }

  async start() {
    await this.launch();
    return super.start();
  }

  async quit() {
    await (await this.browser.newBrowserCDPSession()).send("Browser.close");
    await this.exited;
  }

  kill() {
    process.kill(-this.process.pid, "SIGKILL");
    return this.exited;
  }
}

/** Resolves once the app would start with no network. */
export function untilCached(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller);
}
