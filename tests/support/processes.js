// The real programs, started for one test or one benchmark.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";

export const BUILT = join(process.env.CARGO_TARGET_DIR ?? "target", process.env.PROFILE ?? "debug");

export const scratchFolder = () => mkdtempSync(join(tmpdir(), "luzhanqi-"));

export const CHROMIUM = {
  executablePath:
    process.env.CHROMIUM ??
    execSync("command -v chromium || command -v chromium-browser || command -v google-chrome").toString().trim(),
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
};

export async function firstMatch(stream, pattern) {
  for await (const line of createInterface({ input: stream })) {
    const match = line.match(pattern);
    if (match) return match;
  }
  throw new Error(`the program ended before printing ${pattern}`);
}

async function listening(program, parameters) {
  const child = spawn(join(BUILT, program), parameters, { stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const [address] = await firstMatch(child.stdout, /127\.0\.0\.1:\d+/);
  child.stdout.resume();
  const kill = () => {
    child.kill("SIGKILL");
    return exited;
  };
  return { url: `http://${address}`, pid: child.pid, kill };
}

/** A backend on either host. `send` answers with `Ok` or `Err`. */
export class Commands {
  async invoke(command, parameters = {}) {
    const result = await this.send(command, parameters);
    if ("Err" in result) throw new Error(`${command}: ${JSON.stringify(result.Err)}`, { cause: result.Err });
    return result.Ok;
  }

  async game() {
    return (await this.invoke("view")).game;
  }

  async set(settings) {
    for (const [name, value] of Object.entries(settings))
      await this.invoke("change_setting", { setting: { [name]: value } });
  }
}

/** The native backend behind the preview server. */
export class Backend extends Commands {
  constructor(data = scratchFolder()) {
    super();
    this.data = data;
  }

  async start() {
    const port = this.url ? new URL(this.url).port : "0";
    return Object.assign(this, await listening("examples/preview", ["--data", this.data, "--port", port]));
  }

  async send(command, parameters) {
    // Not `fetch`, which would add more to a timed command than most commands take.
    const sent = request(`${this.url}/invoke/${command}`, { method: "POST" }).end(JSON.stringify(parameters));
    return json((await once(sent, "response"))[0]);
  }
}

export function startServer(folder = scratchFolder(), port = 0, options = []) {
  const database = join(folder, "board.sqlite");
  return listening("luzhanqi-server", ["--listen", `127.0.0.1:${port}`, "--database", database, ...options]);
}

/** The full engine's choice at the end of `moves`, to play the person's part. */
export async function strongMove(start, moves = [], nodes = 60_000) {
  const child = spawn(join(BUILT, "luzhanqi-cli"), ["uci"], { stdio: ["pipe", "pipe", "inherit"] });
  child.stdin.end(`position fen ${start} moves ${moves.join(" ")}\ngo nodes ${nodes}\n`);
  return (await firstMatch(child.stdout, /^bestmove (\S+)/))[1];
}

/**
 * Plays the game in progress to its end. `read` gives the game's view once it is the person's turn or over, and
 * `play` makes one move.
 */
export async function playOut({ read, play, giveUp, choose = (start, moves) => strongMove(start, moves) }) {
  let game = await read();
  const [start, firstPly, moves] = [game.board.position, game.plies, []];
  while (!game.outcome && !giveUp?.(game)) {
    moves.push(await choose(start, moves, game));
    await play(moves.at(-1), game);
    game = await read();
    const [reply] = game.board.recentMoves;
    if (game.plies - firstPly > moves.length) moves.push(reply.from + reply.to);
  }
  return game;
}

/** Wins a ranked game through the commands alone. */
export async function winRanked(backend, nodes, level = "easy") {
  await backend.invoke("start_game", { game: { type: "ranked", level, army: "red" }, replace: true });
  const game = await playOut({
    read: async () =>
      (await backend.game()).computerToMove ? (await backend.invoke("computer_move")).game : backend.game(),
    play: (mv) => backend.invoke("play_move", { mv }),
    choose: (start, moves) => strongMove(start, moves, nodes),
    giveUp: (game) => game.stuck,
  });
  return game.points > 0 ? game : winRanked(backend, nodes, level);
}
