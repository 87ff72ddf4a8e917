// A page as a player uses it.
import { expect } from "@playwright/test";
import { playOut } from "./processes.js";
import { WebBackend } from "./web.js";

export const split = (move) => move.split(/(?=[a-e])/);

export class Screen {
  constructor(page, backend) {
    Object.assign(this, {
      page,
      backend,
      status: page.locator(".below .status").last(),
      sheet: page.locator("dialog").last(),
    });
  }

  /** Opens the app as if it had been reloaded on these screens. */
  async open(...routes) {
    if (!this.page.url().startsWith(this.backend.url)) await this.page.goto(this.backend.url);
    await this.historySettled();
    await this.page.evaluate((stack) => sessionStorage.setItem("routes", JSON.stringify(stack)), routes);
    await this.page.reload();
    await this.page.locator("main").waitFor();
  }

  async reload() {
    await this.historySettled();
    await this.page.reload();
  }

  /** The web app follows its screens with the browser's history, and a step through that would cancel a reload. */
  async historySettled() {
    if (!(this.backend instanceof WebBackend)) return;
    await this.page.waitForFunction(() => {
      const depth = JSON.parse(sessionStorage.getItem("routes")).length + document.querySelectorAll("dialog").length;
      return (history.state ?? 0) === depth;
    });
  }

  async openGame(game) {
    await this.backend.invoke("start_game", { game, replace: true });
    await this.open({ screen: "game" });
    await this.station("a1").waitFor();
  }

  /** Ends the app without warning, and opens it again on the home screen. */
  async restart() {
    await this.historySettled();
    await this.page.goto("about:blank");
    await this.backend.kill();
    await this.backend.start();
    await this.open();
  }

  setHidden(value) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  }

  /** A button of the open sheet, or else of the screen. */
  button(name) {
    const scope = this.page.locator("dialog, body:not(:has(dialog)) main").last();
    return scope.getByRole("button", { name, exact: typeof name === "string" }).last();
  }

  press(name) {
    return this.button(name).tap();
  }

  /** Where a finger can press a button, once it can. */
  async pointOn(name) {
    await this.button(name).scrollIntoViewIfNeeded();
    await expect(this.page.locator(".tap-shield")).toHaveCount(0);
    const { x, y, width, height } = await this.button(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Sends `touchStart`, `touchMove` or `touchEnd` with some points. */
  async fingers() {
    const devtools = await this.page.context().newCDPSession(this.page);
    return (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  choose(name) {
    return this.page.getByRole("radio", { name }).tap();
  }

  station(name) {
    return this.page.locator(`[role=grid] [data-station=${name}]`);
  }

  async centre(station) {
    const { x, y, width, height } = await this.station(station).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async tapMove(move) {
    for (const station of split(move)) await this.station(station).tap();
  }

  async dragMove(move) {
    const [from, to] = await Promise.all(split(move).map((station) => this.centre(station)));
    const touch = await this.fingers();
    await expect(this.page.locator(".tap-shield")).toHaveCount(0);
    await touch("touchStart", from);
    await expect(this.station(split(move)[0])).toHaveClass(/selected/);
    await touch("touchMove", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    await touch("touchMove", to);
    await touch("touchEnd");
  }

  /** The game, once the person may move or it is over, at `plies` or beyond, with the screen showing it. */
  async settled(plies = 0) {
    let game;
    await expect(async () => {
      game = await this.backend.game();
      expect(game.plies >= plies && !game.computerToMove).toBe(true);
      await expect(this.page.locator(`.table[data-ply="${game.plies}"]`)).toBeVisible({ timeout: 500 });
    }).toPass({ intervals: [20, 50, 100], timeout: 30_000 });
    return game;
  }

  /** Plays to the end of the game, making each of the person's moves with `makeMove`. */
  playOut({ makeMove = (move) => this.tapMove(move), choose } = {}) {
    let plies = 0;
    const play = async (move, game) => {
      plies = game.plies + 1;
      await makeMove(move, game);
    };
    return playOut({ read: () => this.settled(plies), play, choose });
  }

  /** Follows the arrows to the end of an exercise, and returns the moves. */
  async solveWithHelp() {
    const hint = this.page.getByRole("button", { name: "Show the move", disabled: false });
    const next = this.page.locator(".actions .primary");
    const moves = [];
    for (;;) {
      await hint.or(next).waitFor();
      if (await next.isVisible()) return moves;
      await hint.tap();
      moves.push(await this.page.locator(".arrow").getAttribute("data-move"));
      await this.tapMove(moves.at(-1));
      await expect(this.page.locator(".arrow")).toHaveCount(0);
    }
  }

  /** Easy wins now and then, so this takes rematches until it is beaten. */
  async playUntilWon(options) {
    for (;;) {
      const game = await this.playOut(options);
      if (game.points > 0) return game;
      await this.press("Rematch");
      await expect(this.sheet).toBeHidden();
    }
  }
}
