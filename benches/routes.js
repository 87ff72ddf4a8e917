// Every route of the server, on a new SQLite file and on a crowded one.
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scratchFolder, startServer, winRanked } from "../tests/support/processes.js";
import { gameInPlay, stored, withBackends } from "./cases.js";
import { median, milliseconds, table } from "./measure.js";

const ROUNDS = 7;
const DIGESTS = Array.from({ length: 500 }, () => randomBytes(32).toString("hex"));

/** A million accounts, 10,000 of them with a stored win. */
function crowd(database, win) {
  const now = Math.floor(Date.now() / 1000);
  const accounts = readFileSync("crates/server/benches/load/population.sql", "utf8").replace("UNIX_TIME", now);
  const wins = `INSERT INTO wins SELECT id, id, '${JSON.stringify(win)}', 0, id, id FROM accounts LIMIT 10000;`;
  execFileSync("sqlite3", ["-bail", database], { input: `${accounts} ${wins} PRAGMA wal_checkpoint(TRUNCATE);` });
}

async function timeEveryRoute(url, wins, unfinished) {
  const samples = {};
  const timed = async (route, { body, token, status = 200, remark = "" } = {}) => {
    const [method, path] = route.split(" ");
    const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
    let text;
    const time = await milliseconds(async () => {
      const response = await fetch(url + path, { method, headers, body: body && JSON.stringify(body) });
      text = await response.text();
      if (response.status !== status) throw new Error(`${route}: ${response.status} ${text}`);
    });
    (samples[`\`${route}\`${remark}`] ??= []).push(time);
    return text;
  };
  for (const win of wins) {
    const account = { name: "Newcomer", password: "long enough" };
    const { token } = JSON.parse(await timed("POST /v1/accounts", { body: account }));
    const second = JSON.parse(await timed("POST /v1/tokens", { body: account }));
    await timed("GET /healthz");
    await timed("POST /v1/wins", { body: { ...win, game: unfinished }, token, status: 422, remark: ", refused" });
    await timed("POST /v1/wins", { body: win, token, status: 202 });
    // The win is counted by then, and no page is cached any longer.
    await sleep(1200);
    await timed("POST /v1/verdicts", { body: { wins: DIGESTS }, token, remark: ", 500 wins" });
    await timed("GET /v1/leaderboard", { token });
    await timed("GET /v1/leaderboard?page=199", { token });
    await timed("POST /v1/reports", { body: { name: account.name }, status: 204 });
    await timed("DELETE /v1/tokens/current", { token, status: 204 });
    await timed("DELETE /v1/accounts/me", { token: second.token, status: 204 });
  }
  return samples;
}

export async function routes({ small, large }) {
  const wins = [];
  await withBackends([small], async ([backend]) => {
    while (wins.length < ROUNDS) {
      const { id } = await winRanked(backend);
      const { engineVersion, mode, seed, game } = stored(join(backend.data, `players/1/games/${id}.json`));
      wins.push({ engineVersion, level: mode.level, seed, side: mode.side, game });
    }
  });
  const timings = [];
  for (const given of [small, large]) {
    const folder = scratchFolder();
    const server = await startServer(folder);
    try {
      if (given === large) crowd(join(folder, "board.sqlite"), wins[0]);
      timings.push(await timeEveryRoute(server.url, wins, gameInPlay(given)));
    } finally {
      await server.kill();
      rmSync(folder, { recursive: true });
    }
  }
  table(
    ["Route", "Small, ms", "Large, ms"],
    Object.keys(timings[0]).map((route) => [route, ...timings.map((samples) => median(samples[route]))]),
  );
}
