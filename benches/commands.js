// Every command, through the preview's HTTP bridge, whose own cost is in each figure.
import { closeSync, fsyncSync, openSync, readFileSync, renameSync, writeSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startServer, winRanked } from "../tests/support/processes.js";
import { exportOf, PLAYER_RECORD, quietMove, withBackends } from "./cases.js";
import { median, megabytes, milliseconds, sideBySide, table, targets } from "./measure.js";

/** It waits for a person at the system's save dialog. */
const UNTIMED = ["offer_file"];
const ROUNDS = 5;

/** Calls each command once, and leaves the backend as it was but for a few more games. */
async function useEverything(backend, timed, { server, name }) {
  const { game, plies } = backend.given;
  const untimed = (command, parameters) => backend.invoke(command, parameters);
  for (const command of [
    "view",
    "retry_save",
    "dismiss_recovery",
    "stop_thinking",
    "stop_review",
    "stop_signing_in",
    "lessons",
    "standings",
  ])
    await timed(command);
  await timed("change_setting", { setting: { sound: true } });

  const view = await timed("start_game", { game: { type: "playOn", game, ply: plies, strength: 10 }, replace: true });
  await timed("legal_moves", { position: view.game.board.position });
  await timed("hint");
  await timed("play_move", { mv: quietMove(view.game) });
  await timed("computer_move");
  await timed("undo");
  await timed("see_result", { game: (await timed("resign")).game.id });
  await timed("hand_over");
  await timed("arrange_anew");

  const { draft } = await timed("edit_draft", { owner: "solo", edit: { type: "shuffle" } });
  await timed("draft", { owner: "solo" });
  await timed("edit_setup", { setup: draft.setup, edit: { type: "mirror" } });
  await timed("save_formation", { name, formation: draft.setup });
  await timed("formations");
  await timed("delete_formation", { name });
  await timed("import_formation", { source: { text: draft.setup }, name: "Imported" });

  await timed("history");
  await timed("replay", { game });
  await timed("replay_board", { game, ply: plies });
  await timed("export_file", { export: exportOf(game) });
  const text = await timed("export_text", { export: exportOf(game) });
  await timed("delete_game", { game: await timed("import_game", { source: { text } }) });

  const exercise = {
    type: "puzzle",
    index: Math.floor(Math.random() * (await timed("puzzles", { day: 1 })).puzzles.length),
  };
  await timed("open_exercise", { exercise });
  await timed("attempt_exercise", {
    exercise,
    played: [],
    mv: await timed("exercise_solution", { exercise, played: [] }),
  });
  await timed("complete_lesson", { lesson: "roads" });

  const { player } = await timed("add_player", { name: `${name} guest` });
  await timed("switch_player", { player: 1 });
  await timed("remove_player", { player });
  await timed("rename_player", { name });

  await timed("set_server", { address: server });
  await winRanked(backend);
  await timed("sign_in", { name, password: "long enough", create: true });
  await timed("send_wins");
  while (await untimed("send_wins")) await sleep(100);
  await timed("leaderboard", { period: "allTime", page: 0 });
  await timed("last_leaderboard", { period: "allTime" });
  await timed("report_name", { name });
  await timed("hide_name", { name, hidden: true });
  await timed("operator_contact");
  await timed("online_of", { player: 1 });
  await timed("change_password", { current: "long enough", new: "long enough" });
  for (const command of ["online", "dismiss_refusals", "sign_out", "revoke_tokens"]) await timed(command);
  await untimed("sign_in", { name, password: "long enough", create: false });
  await timed("delete_account");
}

async function timeEveryCommand(backend) {
  const samples = {};
  const timed = async (command, parameters) => {
    let reply;
    const time = await milliseconds(async () => (reply = await backend.invoke(command, parameters)));
    (samples[command] ??= []).push(time);
    return reply;
  };
  for (let round = 0; round < ROUNDS; round++) {
    // A server for each round, as one limits how often an address may sign up.
    const server = await startServer();
    await useEverything(backend, timed, { server: server.url, name: `Player ${round}` }).finally(server.kill);
  }
  const { game } = backend.given;
  await timed("review_game", { game });
  await timed("review_progress", { game, known: 0 });
  await timed("restore", { file: await timed("back_up", { date: "2027-01-02" }) });
  return samples;
}

function bareAtomicWrite(folder, bytes) {
  const file = openSync(join(folder, "bare.tmp"), "w");
  writeSync(file, bytes);
  fsyncSync(file);
  closeSync(file);
  renameSync(join(folder, "bare.tmp"), join(folder, "bare"));
  const directory = openSync(folder);
  fsyncSync(directory);
  closeSync(directory);
}

async function timeMove(backend) {
  const mv = quietMove(await backend.game());
  const time = await milliseconds(() => backend.invoke("play_move", { mv }));
  await backend.invoke("undo");
  return time;
}

function timeBareWrite({ data }) {
  const bytes = readFileSync(join(data, PLAYER_RECORD));
  return milliseconds(() => bareAtomicWrite(data, bytes));
}

/** From a request to stop until the search's own command has answered. */
async function timeCancelling(backend, stop, search, parameters) {
  const searching = backend.invoke(search, parameters).then(
    () => Promise.reject(new Error(`${search} ended before it was stopped`)),
    (error) => error.cause?.type === "cancelled" || Promise.reject(error),
  );
  await sleep(10 + Math.random() * 20);
  return milliseconds(() => Promise.all([backend.invoke(stop), searching]));
}

async function slowestCancelling(backend) {
  await backend.invoke("start_game", { game: { type: "practice", strength: 10, army: "black" }, replace: true });
  const times = [];
  for (let round = 0; round < 30; round++) {
    times.push(await timeCancelling(backend, "stop_thinking", "computer_move"));
    times.push(await timeCancelling(backend, "stop_review", "review_game", { game: 2 }));
  }
  return Math.max(...times);
}

async function memoryGrowth(backend) {
  const afterGames = async (games) => {
    for (let game = 0; game < games; game++) await winRanked(backend, 2000);
    return megabytes(backend.pid, "VmRSS");
  };
  const warm = await afterGames(20);
  return (await afterGames(200)) - warm;
}

export const commands = ({ small, manyGames, large }) =>
  withBackends([small, manyGames, large], async ([few, many, long]) => {
    const [move, moveWithMany, longMove, bare, longBare] = await sideBySide(200, [
      ...[few, many, long].map((backend) => () => timeMove(backend)),
      ...[few, long].map((backend) => () => timeBareWrite(backend)),
    ]);
    const [history, historyWithMany] = await sideBySide(
      200,
      [few, many].map((backend) => () => milliseconds(() => backend.invoke("history"))),
    );
    const [smallTimes, largeTimes] = [await timeEveryCommand(few), await timeEveryCommand(long)];

    const names = [...readFileSync("ui/src/generated/backend.ts", "utf8").matchAll(/^ {2}(\w+): \{ arguments/gm)].map(
      ([, name]) => name,
    );
    const rows = names
      .filter((name) => !UNTIMED.includes(name))
      .map((name) => [`\`${name}\``, median(smallTimes[name]), median(largeTimes[name])]);
    table(
      ["Command", "Small, ms", "Large, ms"],
      rows.toSorted((a, b) => b[2] - a[2]),
    );
    targets([
      [`A saved move at ply 10, ms (a bare atomic write: ${bare.toFixed(2)})`, move, 2 * bare + 1],
      [`A saved move at ply 5,000, ms (a bare atomic write: ${longBare.toFixed(2)})`, longMove, 2 * longBare + 1],
      ["A move with 10,000 games over one with ten", moveWithMany / move, 1.2],
      ["Opening the history with 10,000 games over ten", historyWithMany / history, 1.2],
      ["A hint, the slowest, ms", Math.max(...smallTimes.hint, ...largeTimes.hint), 500],
      ["A review of 150 plies, ms", await milliseconds(() => few.invoke("review_game", { game: 1 })), 5000],
      ["Cancelling a search or a review, the slowest of 60, ms", await slowestCancelling(few), 10],
      ["Memory gained over 200 games, MB", await memoryGrowth(many), 2],
    ]);
  });
