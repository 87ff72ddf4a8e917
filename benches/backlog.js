// Wins made while the server is down, sent by the open app with no help from the player.
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { CHROMIUM, scratchFolder, startServer, winRanked } from "../tests/support/processes.js";
import { Relay } from "../tests/support/relay.js";
import { withBackends } from "./cases.js";
import { milliseconds, targets } from "./measure.js";

const WINS = 100;
const ROUND_TRIP_MS = 150;
/** Long enough for the app's pauses to reach their longest. */
const OUTAGE_MS = 15_000;

export const backlog = ({ small }) =>
  withBackends([small], async ([backend]) => {
    const folder = scratchFolder();
    let server = await startServer(folder);
    const relay = await new Relay().start(server.url);
    const browser = await chromium.launch(CHROMIUM);
    try {
      await backend.invoke("set_server", { address: relay.url });
      await backend.invoke("sign_in", { name: "Dara", password: "long enough", create: true });
      await server.kill();
      for (let win = 0; win < WINS; win++) await winRanked(backend, 2000);
      relay.intercept = () => sleep(ROUND_TRIP_MS);
      await (await browser.newPage()).goto(backend.url);
      await sleep(OUTAGE_MS);

      // The worst moment: just after a try has failed.
      const tries = relay.requests.length;
      while (relay.requests.length === tries) await sleep(10);
      await sleep(2 * ROUND_TRIP_MS);
      server = await startServer(folder, new URL(server.url).port);
      const time = await milliseconds(async () => {
        while ((await backend.invoke("online")).waiting > 0) await sleep(50);
      });
      const { board } = await backend.invoke("leaderboard", { period: "allTime", page: 0 });
      if (board.own.points !== WINS * 10) throw new Error(`the backlog earned ${board.own.points} points`);
      targets([[`From the server's return until ${WINS} waiting wins are counted, ms`, time, 10_000]]);
    } finally {
      await browser.close();
      relay.stop();
      await server.kill();
    }
  });
