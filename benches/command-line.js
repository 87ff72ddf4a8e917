// Every call of the command line, and every route of the server.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Backend, BUILT, startServer, winRanked } from "../tests/support/processes.js";
import { median, milliseconds, sideBySide, table } from "./measure.js";

const stored = (path) => JSON.parse(readFileSync(path, "utf8")).data;

async function commandLine({ folder, small, large }) {
  const run = (parameters, input) =>
    milliseconds(() => execFileSync(join(BUILT, "luzhanqi-cli"), parameters, { input }));
  const games = [small, large].map(({ data }) => stored(join(data, "save.json")).player.game.game);
  const rows = [];
  for (const command of ["isready", "go perft 4", "go nodes 100000", "setoption name Level value Expert\ngo"]) {
    const times = await sideBySide(
      9,
      games.map(
        ({ start, moves }) =>
          () =>
            run(["uci"], `position fen ${start} moves ${moves}\n${command}\n`),
      ),
    );
    rows.push([`\`uci\`: \`position\`, \`${command.replace("\n", "`, `")}\``, ...times]);
  }
  const files = [0, 35_000].map((remarks) => {
    const path = join(folder, `formation-${remarks}.txt`);
    writeFileSync(path, `${"A remark about a formation.\n".repeat(remarks)}MDRPG/C1E1D/BE1JL/R1B1C/JPEXP/LLXFX\n`);
    return path;
  });
  rows.push([
    "`formation`, on one line and on a megabyte",
    ...(await sideBySide(
      9,
      files.map((path) => () => run(["formation", path])),
    )),
  ]);
  table(["`luzhanqi-cli`, from launch to exit", "Small, ms", "Large, ms"], rows);
}

async function routes() {
  const samples = {};
  const backend = await new Backend().start();
  for (let round = 0; round < 5; round++) {
    const { id } = await winRanked(backend);
    const server = await startServer();
    const request = async (method, path, body, token) => {
      const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
      let text;
      const time = await milliseconds(async () => {
        const response = await fetch(server.url + path, { method, headers, body: body && JSON.stringify(body) });
        text = await response.text();
        if (!response.ok) throw new Error(`${method} ${path}: ${text}`);
      });
      (samples[`\`${method} ${path}\``] ??= []).push(time);
      return text.startsWith("{") ? JSON.parse(text) : text;
    };
    try {
      const account = { name: "Player", password: "long enough" };
      const [first, second] = [
        await request("POST", "/v1/accounts", account),
        await request("POST", "/v1/tokens", account),
      ];
      await request("GET", "/healthz");
      await request("POST", "/v1/wins", stored(join(backend.data, `players/1/wins/${id}.json`)), first.token);
      await request("GET", "/v1/leaderboard", undefined, first.token);
      await request("POST", "/v1/reports", { name: account.name });
      await request("DELETE", "/v1/tokens/current", undefined, first.token);
      await request("DELETE", "/v1/accounts/me", undefined, second.token);
    } finally {
      await server.kill();
    }
  }
  await backend.kill();
  table(
    ["Route, on a new SQLite file", "ms"],
    Object.entries(samples).map(([route, times]) => [route, median(times)]),
  );
}

export async function programs(cases) {
  await commandLine(cases);
  await routes();
}
