// The real app in a real WebKit window, driven over WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join, resolve } from "node:path";
import { expect } from "@playwright/test";
import { BUILT } from "./processes.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export class Desktop {
  /** `APP` names an installed app to drive instead of the one just built. */
  binary = resolve(process.env.APP ?? join(BUILT, "luzhanqi"));

  async start(dataHome, environment = {}) {
    const port = await freePort();
    this.url = `http://127.0.0.1:${port}`;
    this.driver = spawn(
      "xvfb-run",
      ["-a", "-s", "-screen 0 1280x1024x24 -noreset", "WebKitWebDriver", `--port=${port}`],
      {
        env: {
          ...process.env,
          ...environment,
          TAURI_WEBVIEW_AUTOMATION: "true",
          XDG_DATA_HOME: dataHome,
          LANGUAGE: "en",
        },
        stdio: "ignore",
        // Its own process group, so that the display and the app end with it.
        detached: true,
      },
    );
    await expect(() => fetch(`${this.url}/status`)).toPass({ intervals: [100] });
    return this;
  }

  stop() {
    process.kill(-this.driver.pid, "SIGTERM");
  }

  async send(method, path, body) {
    const response = await fetch(this.url + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  async launch() {
    const capabilities = {
      alwaysMatch: { timeouts: { implicit: 20_000 }, "webkitgtk:browserOptions": this.options() },
    };
    this.session = `/session/${(await this.send("POST", "/session", { capabilities })).sessionId}`;
  }

  options() {
    return { binary: this.binary, args: [] };
  }

  quit() {
    return this.send("DELETE", this.session);
  }

  async find(xpath) {
    return `${this.session}/element/${(await this.send("POST", `${this.session}/element`, { using: "xpath", value: xpath }))[ELEMENT]}`;
  }

  async click(xpath) {
    await this.send("POST", `${await this.find(xpath)}/click`, {});
  }

  press(label) {
    return this.click(`//button[not(@disabled or contains(@class, "new"))][contains(., "${label}")]`);
  }

  /** The script answers by calling its last argument. */
  execute(script, ...args) {
    return this.send("POST", `${this.session}/execute/async`, { script, args });
  }

  invoke(command, parameters = {}) {
    const script = "window.luzhanqi.invoke(arguments[0], arguments[1]).then(arguments[2], arguments[2])";
    return this.execute(script, command, parameters);
  }
}

/** WebKitGTK's own browser, which the driver starts when it is given no program. */
export class WebKitBrowser extends Desktop {
  options() {
    return { args: ["--automation"] };
  }

  visit(url) {
    return this.send("POST", `${this.session}/url`, { url });
  }
}
