// Every screen and sheet, in a state worth looking at.
import { THROWN_AWAY } from "./fixtures.js";
import { strongMove, winRanked } from "./processes.js";
import { WebBackend } from "./web.js";

const GAME = { screen: "game" };
const FORMATIONS = { screen: "formations", owner: "solo" };
const LEADERBOARD = { screen: "leaderboard" };

/** Visits the scenes in turn, yielding each one's name once it is drawn. It works in any language. */
export async function* scenes(app, serverUrl) {
  const { backend, page } = app;
  const tapIcon = (name) => page.locator(`button:has(.icon-${name})`).last().tap();
  const show = async (name, routes, selector, act) => {
    await app.open(...routes);
    await act?.();
    await page.locator(selector).first().waitFor();
    await page.evaluate(() => document.fonts.ready);
    return name;
  };

  yield await show("home", [], ".welcome");
  yield await show("language", [], "dialog", () => tapIcon("language"));
  if (backend instanceof WebBackend) {
    await page.addInitScript(() => (navigator.standalone = false));
    yield await show("home with the offer to install", [], ".icon-import");
    yield await show("install", [], "dialog", () => tapIcon("import"));
  }
  yield await show("new game", [{ screen: "newGame" }], ".option");
  await backend.set({ ranked: false, markThreats: true });
  yield await show("new practice", [{ screen: "newGame" }], ".fives");
  yield await show("editor", [{ screen: "arrange", owner: "red" }], ".station .tile");
  yield await show("editor with faults", [{ screen: "arrange", owner: "black" }], ".station.fault", () =>
    app.tapMove("b1c6"),
  );
  await backend.invoke("edit_draft", { owner: "black", edit: { type: "preset", preset: "railRaid" } });
  yield await show("handover", [{ screen: "handover" }], ".option");
  await backend.invoke("save_formation", {
    name: "Rail Raid, mirrored",
    formation: "MDRPG/C1E1D/BE1JL/R1B1C/JPEXP/LLXFX",
  });
  yield await show("formations", [FORMATIONS], ".formations .tile");
  yield await show("import", [FORMATIONS], "dialog", () => tapIcon("import"));
  yield await show("export", [FORMATIONS], "dialog", () => tapIcon("export"));

  const won = await winRanked(backend);
  yield await show("result", [GAME], "dialog");
  await backend.invoke("review_game", { game: won.id });
  yield await show("review", [{ screen: "replay", game: won.id }], ".graph .reviewed");
  yield await show("more of a replay", [{ screen: "replay", game: won.id }], "dialog", () => tapIcon("more"));
  yield await show("play on", [{ screen: "replay", game: won.id, ply: 2 }], ".fives", () =>
    tapIcon("more").then(() => tapIcon("play")),
  );

  await backend.invoke("start_game", { game: { type: "twoPlayers" }, replace: true });
  for (let ply = 0; ply < 24; ply++) {
    await backend.invoke("play_move", { mv: await strongMove((await backend.game()).board.position) });
  }
  const { id, board } = await backend.game();
  const busiest = board.pieces.toSorted((a, b) => b.destinations.length - a.destinations.length)[0].station;
  yield await show("two players", [GAME], ".selected", () => app.station(busiest).tap());
  yield await show("resign", [GAME], "dialog", () => tapIcon("flag"));
  await backend.set({ seating: "faceToFace" });
  yield await show("face to face", [GAME], ".table-facing .station");
  await backend.invoke("resign");
  yield await show("home with a result", [], ".icon-flag");
  await backend.invoke("start_game", { game: { type: "playOn", game: id, ply: 24, strength: 10 }, replace: true });
  await backend.invoke("rename_player", { name: "W".repeat(40) });
  yield await show("practice", [GAME], ".arrow", () => tapIcon("hint"));
  yield await show("home with a game", [], ".icon-play");
  await backend.invoke("import_game", { source: { text: `[Date "2026.12.31"] ${THROWN_AWAY}` } });
  yield await show("history", [{ screen: "history" }], ".medal");

  await backend.invoke("complete_lesson", { lesson: "roads" });
  yield await show("lessons", [{ screen: "lessons" }], ".medal");
  yield await show("lesson", [{ screen: "lesson", lesson: "headquarters" }], ".selected", () =>
    app.station("d11").tap(),
  );
  yield await show("formation lesson", [{ screen: "lesson", lesson: "formation" }], ".station.fault");
  yield await show("puzzles", [{ screen: "puzzles" }], ".primary small");
  yield await show("puzzle", [{ screen: "puzzle", index: 0 }], ".station");
  yield await show("help", [{ screen: "help" }], ".diagram .tile");
  yield await show("settings", [{ screen: "settings" }], ".switch");
  yield await show("backup", [{ screen: "settings" }], "dialog", () => tapIcon("export"));
  yield await show("licences", [{ screen: "licences" }], ".licence");
  yield await show("leaderboard", [LEADERBOARD], ".standing");

  const tapOnline = () => page.getByRole("radio").nth(1).tap();
  await backend.invoke("set_server", { address: serverUrl });
  yield await show("about", [{ screen: "about" }], ".selectable");
  yield await show("sign up", [LEADERBOARD], "dialog", () => tapOnline().then(() => page.locator(".primary").tap()));
  await backend.invoke("sign_in", { name: "សុខា 小明", password: "long enough", create: true });
  yield await show("online leaderboard", [LEADERBOARD], ".page:has(.icon-person) .standing.own", tapOnline);
  yield await show("new password", [LEADERBOARD], ".password", async () => {
    await tapOnline();
    await tapIcon("person");
    await tapIcon("key");
  });
}
