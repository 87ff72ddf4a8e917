import { expect, NATIVE_ONLY, test, WEB_ONLY } from "./support/fixtures.js";
import { playOut, scratchFolder } from "./support/processes.js";
import { split } from "./support/screen.js";
import { Desktop, WebKitBrowser } from "./support/window.js";

// With no GPU, WebKit composites through Mesa's software renderer, which now and then crashes the page's process.
const NO_COMPOSITING = { WEBKIT_DISABLE_COMPOSITING_MODE: "1" };

async function playGame(desktop) {
  let plies = 0;
  const read = async () => {
    let game;
    const isSettled = async () =>
      ({ game } = await desktop.invoke("view")) && game.plies >= plies && !game.computerToMove;
    await expect.poll(isSettled, { intervals: [50] }).toBe(true);
    await desktop.find(`//main[@data-ply="${game.plies}"]`);
    return game;
  };
  const play = async (move, game) => {
    plies = game.plies + 1;
    for (const station of split(move)) await desktop.click(`//*[@data-station="${station}"]`);
  };
  await desktop.find(`//main[@data-ply="0"]`);
  return playOut({ read, play });
}

async function beatEasy(desktop) {
  for (const label of ["Play the computer", "Arrange your army", "Start"]) await desktop.press(label);
  while ((await playGame(desktop)).points === 0) await desktop.press("Rematch");
  await desktop.find(`//dialog[contains(., "Victory")][contains(., "+10")]`);
}

test("the real window wins points, and has them after a relaunch", NATIVE_ONLY, async () => {
  test.setTimeout(400_000);
  const desktop = await new Desktop().start(scratchFolder(), NO_COMPOSITING);
  try {
    await desktop.launch();
    await beatEasy(desktop);
    await desktop.quit();

    await desktop.launch();
    await desktop.find(`//button[contains(., "10 points")]`);
    expect((await desktop.invoke("view")).points).toBe(10);
    await desktop.quit();
  } finally {
    desktop.stop();
  }
});

test("the web app wins points in WebKit, and has them on the next visit", WEB_ONLY, async ({ site }) => {
  test.setTimeout(400_000);
  const browser = await new WebKitBrowser().start(scratchFolder(), NO_COMPOSITING);
  try {
    await browser.launch();
    await browser.visit(site.url);
    await beatEasy(browser);
    await browser.visit(`${site.url}?again`);
    await browser.find(`//dialog[contains(., "10 points in all")]`);
    await browser.quit();
  } finally {
    browser.stop();
  }
});
