// Kills the real backend, or the whole browser, at random moments. `KILLS=1000` gives the long run.
import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test as base } from "./support/fixtures.js";
import { Backend, strongMove } from "./support/processes.js";
import { seeded } from "./support/random.js";
import { WebBrowser } from "./support/web.js";

/** A browser takes longer to start, and to answer. */
const HOSTS = { native: { kills: 40, commandMs: 6 }, web: { kills: 10, commandMs: 20 } };

const test = base.extend({
  async backend({ host, site }, use) {
    const backend = await (host === "web" ? new WebBrowser(site.url) : new Backend()).start();
    await use(backend);
    await backend.kill();
    rmSync(backend.data, { recursive: true, maxRetries: 3 });
  },
});

async function rankedWins(backend) {
  const entries = [];
  for (let more = true; more;) {
    const page = await backend.invoke("history", { before: entries.at(-1)?.id ?? null });
    entries.push(...page.entries);
    more = page.more;
  }
  return entries.filter((entry) => entry.points > 0).map((entry) => entry.id);
}

async function nextCommand({ game }, random) {
  if (random() < 0.1) return ["edit_draft", { owner: "solo", edit: { type: "shuffle" } }];
  if (!game || game.outcome || game.stuck) {
    return ["start_game", { game: { type: "ranked", level: "easy", army: "random" }, replace: true }];
  }
  return game.computerToMove ? ["computer_move", {}] : ["play_move", { mv: await strongMove(game.board.position) }];
}

function takesFlag({ game }, { mv }) {
  return game?.board.pieces.some(({ kind, station }) => kind === "flag" && mv?.endsWith(station));
}

test("every acknowledged change survives SIGKILL, and each win pays exactly once", async ({ backend, host }) => {
  const KILLS = Number(process.env.KILLS ?? HOSTS[host].kills);
  test.setTimeout(60_000 + KILLS * 10_000);
  const [random, acknowledgedWins, killedDuring] = [seeded(7), new Set(), {}];
  let view = await backend.invoke("view");
  let draft = (await backend.invoke("draft", { owner: "solo" })).setup;

  for (let kills = 0; kills < KILLS;) {
    const [command, parameters] = await nextCommand(view, random);
    const isWinning = takesFlag(view, parameters);
    const sent = backend.invoke(command, parameters).then(
      (reply) => {
        [view, draft] = [reply.view ?? reply, reply.draft?.setup ?? draft];
        if (view.game?.points > 0) acknowledgedWins.add(view.game.id);
        return true;
      },
      (error) => expect(error.cause?.type, "only a dead connection is expected").toBeUndefined(),
    );
    if (!isWinning && random() > 0.15) {
      await sent;
      continue;
    }

    await sleep(random() * HOSTS[host].commandMs * (isWinning ? 2 : 1));
    await backend.kill();
    const wasAnswered = await sent;
    const moment = `${isWinning ? "winning" : command}, ${wasAnswered ? "answered" : "unanswered"}`;
    killedDuring[moment] = (killedDuring[moment] ?? 0) + 1;
    kills++;

    await backend.start();
    const found = await backend.invoke("view");
    const foundDraft = (await backend.invoke("draft", { owner: "solo" })).setup;
    expect(found.recovery).toBeNull();
    // The one command in flight may have landed or not. Nothing else may differ.
    if (wasAnswered || command !== "edit_draft") expect(foundDraft).toBe(draft);
    if (
      wasAnswered ||
      command === "edit_draft" ||
      (found.game?.plies === view.game?.plies && found.game?.id === view.game?.id)
    ) {
      expect(found.game).toEqual(view.game);
    } else if (command === "start_game") {
      expect(found.game).toMatchObject({ id: (view.game?.id ?? 0) + 1, plies: 0 });
    } else {
      expect(found.game.board.recentMoves.slice(1)).toEqual(
        view.game.board.recentMoves.slice(0, found.game.board.recentMoves.length - 1),
      );
      expect(found.game.plies).toBe(view.game.plies + 1);
    }
    const wins = await rankedWins(backend);
    expect(wins).toEqual(expect.arrayContaining([...acknowledgedWins]));
    expect([found.points, (await backend.invoke("online")).waiting]).toEqual([wins.length * 10, wins.length]);
    [view, draft] = [found, foundDraft];
  }
  if (process.env.KILLS) console.log({ ...killedDuring, points: view.points });
});
