import { rmSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { Backend, scratchFolder, startServer } from "./processes.js";
import { Relay } from "./relay.js";
import { Screen } from "./screen.js";
import { PlainHost, WebBackend } from "./web.js";

export { expect };

export const TWO_PLAYERS = { type: "twoPlayers" };
/** Either side can take the other's flag, and Red walks away instead. */
export const THROWN_AWAY = `[Red "<b>Sok</b>"]\n[Position "xfx2/1L3/5/5/5/5/5/5/5/5/3l1/2XFX r"]\n\n1. b11a11 d2d1 0-1`;
const KNOWN_FORMATION = "DPRLG/J1E1M/BC1ED/R1B1C/PXEJP/XFXLL";
/** Its 8,000 plies take a while to review. */
export const LONG_GAME = `[RedFormation "${KNOWN_FORMATION}"] [BlackFormation "${KNOWN_FORMATION}"]
${"b6b5 b7b8 b5b6 b8b7 ".repeat(2000)} *`;

/** A test runs on both hosts, unless it has one of these. */
export const NATIVE_ONLY = { tag: "@native" };
export const WEB_ONLY = { tag: "@web" };

export const test = base.extend({
  host: ["native", { option: true }],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async site({}, use) {
    const site = await new PlainHost().start();
    await use(site);
    site.stop();
  },

  async backend({ host, page, site }, use) {
    const backend = await (host === "web" ? new WebBackend(page, site.url) : new Backend()).start();
    for (const owner of ["solo", "red", "black"]) {
      await backend.invoke("edit_draft", { owner, edit: { type: "load", formation: KNOWN_FORMATION } });
    }
    await use(backend);
    if (host === "native") {
      await backend.kill();
      rmSync(backend.data, { recursive: true });
    }
  },

  /** The app's server is a relay to a real one, which `restart` replaces. */
  async link({ backend }, use) {
    const folder = scratchFolder();
    let server = await startServer(folder);
    const relay = await new Relay().start(server.url);
    await backend.invoke("set_server", { address: relay.url });
    const restart = async (meanwhile) => {
      await server.kill();
      await meanwhile(folder);
      server = await startServer(folder);
      relay.target = server.url;
    };
    await use(Object.assign(relay, { restart }));
    relay.stop();
    await server.kill();
  },

  /** Fails the test on any script error or breach of the CSP. */
  async app({ page, backend }, use) {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
    await use(new Screen(page, backend));
    expect(errors).toEqual([]);
    await page.close();
  },
});
