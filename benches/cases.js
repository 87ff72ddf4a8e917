// Data folders made afresh, through the real commands, for every run.
import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Backend, scratchFolder } from "../tests/support/processes.js";

export const pick = (items) => items[Math.floor(Math.random() * items.length)];

export const PLAYER_RECORD = "players/1/player.json";
export const stored = (path) => JSON.parse(readFileSync(path, "utf8")).data;
export const gameInPlay = ({ data }) => stored(join(data, PLAYER_RECORD)).game.game;

/** Any move that neither fights nor locks a piece in a headquarters, so that a game never ends. */
export function quietMove({ board }) {
  const isQuiet = ({ to, fight }) => !fight && !/^[bd]12?$/.test(to);
  return pick(
    board.pieces.flatMap(({ station, destinations }) => destinations.filter(isQuiet).map(({ to }) => station + to)),
  );
}

async function playQuietly(backend, plies) {
  for (const owner of ["red", "black"]) await backend.invoke("edit_draft", { owner, edit: { type: "shuffle" } });
  let { game } = await backend.invoke("start_game", { game: { type: "twoPlayers" }, replace: true });
  while (game.plies < plies) ({ game } = await backend.invoke("play_move", { mv: quietMove(game) }));
  await backend.invoke("resign");
  return game.id;
}

export const exportOf = (game) => ({ type: "game", game, red: "Red", black: "Black", date: "2027.01.02" });

/** Three stages of one player's life. In each, the last stored game is taken back into play. */
export async function makeCases() {
  const folder = scratchFolder();
  // Filled in memory, where ten thousand durable writes take seconds, and then copied to the disk.
  const backend = await new Backend(mkdtempSync("/dev/shm/luzhanqi-")).start();
  let newest = await playQuietly(backend, 150);
  const text = await backend.invoke("export_text", { export: exportOf(newest) });
  const grownTo = async (games, plies) => {
    while (newest + 1 < games) newest = await backend.invoke("import_game", { source: { text } });
    newest = await playQuietly(backend, plies);
    await backend.invoke("undo");
    const data = join(folder, String(newest), "org.luzhanqi.game");
    cpSync(backend.data, data, { recursive: true });
    return { data, game: newest, plies };
  };
  try {
    return {
      folder,
      small: await grownTo(10, 10),
      manyGames: await grownTo(10_000, 10),
      large: await grownTo(10_000, 5000),
    };
  } finally {
    await backend.kill();
    rmSync(backend.data, { recursive: true });
  }
}

/** Runs `action` on a backend for each case, each on its own copy of the save so that no part affects the next. */
export async function withBackends(cases, action) {
  const copyOf = ({ data }) => {
    const copy = scratchFolder();
    cpSync(data, copy, { recursive: true });
    return copy;
  };
  const backends = await Promise.all(
    cases.map(async (given) => Object.assign(await new Backend(copyOf(given)).start(), { given })),
  );
  execSync("sync");
  try {
    await action(backends);
  } finally {
    for (const backend of backends) {
      await backend.kill();
      rmSync(backend.data, { recursive: true });
    }
  }
}
