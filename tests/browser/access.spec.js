import AxeBuilder from "@axe-core/playwright";
import { expect, test, TWO_PLAYERS } from "../support/fixtures.js";
import { startServer } from "../support/processes.js";
import { scenes } from "../support/scenes.js";
import { split } from "../support/screen.js";

for (const [colorScheme, language] of [
  ["light", "en"],
  ["dark", "km"],
]) {
  test(`axe-core finds nothing on any screen in the ${colorScheme} theme`, async ({ app, backend, page }) => {
    const server = await startServer();
    const findings = [];
    try {
      await page.emulateMedia({ colorScheme });
      await backend.set({ language });
      for await (const scene of scenes(app, server.url)) {
        const { violations } = await new AxeBuilder({ page })
          .setLegacyMode()
          .options({ preload: false, resultTypes: ["violations"] })
          .analyze();
        findings.push(...violations.map(({ id, nodes }) => `${scene}: ${id} at ${nodes[0].target}`));
      }
    } finally {
      await server.kill();
    }
    expect(findings).toEqual([]);
  });
}

async function tabTo(page, target) {
  await target.waitFor();
  for (let presses = 0; presses < 30; presses++) {
    if (await target.evaluate((element) => element.matches(":focus-within"))) return;
    await page.keyboard.press("Tab");
  }
  throw new Error("Tab never reaches it");
}

test("a whole game is played by keyboard alone", async ({ app, page }) => {
  await app.open();
  for (const name of ["Play the computer", "Arrange your army", "Start"]) {
    await tabTo(page, page.getByRole("button", { name, disabled: false }));
    await page.keyboard.press("Enter");
  }
  await app.station("a12").waitFor();

  const place = (station) => [station.charCodeAt(0), Number(station.slice(1))];
  const makeMove = async (move) => {
    await tabTo(page, page.getByRole("grid"));
    for (const station of split(move)) {
      const [[file, rank], [toFile, toRank]] = [
        place(await page.evaluate(() => document.activeElement.dataset.station)),
        place(station),
      ];
      for (let step = 0; step < Math.abs(toFile - file); step++)
        await page.keyboard.press(toFile > file ? "ArrowRight" : "ArrowLeft");
      for (let step = 0; step < Math.abs(toRank - rank); step++)
        await page.keyboard.press(toRank > rank ? "ArrowUp" : "ArrowDown");
      await page.keyboard.press("Enter");
    }
  };
  await app.playOut({ makeMove });
  await expect(app.sheet).toContainText(/Victory|Defeat/);
  await page.keyboard.press("Escape");
  await expect(app.sheet).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("heading")).toHaveText("Luzhanqi");
});

test("a screen reader's clicks move pieces, and it hears stations, moves and fights", async ({ app, page }) => {
  const activate = (name) => page.getByRole("gridcell", { name, exact: true }).dispatchEvent("click");
  await app.openGame(TWO_PLAYERS);
  await activate("b6, Red Captain, rail");
  await activate("b5, camp, Can move here");
  await expect(page.getByRole("log")).toContainText("Red Captain: b6 to b5");
  await expect(page.getByRole("log")).toContainText("Black to move");
  await activate("a7, Black General, rail");
  await activate("a6, Red Major General, rail, The attack wins");
  await expect(page.getByRole("log")).toContainText("a7 to a6: Black General (8) takes Red Major General (7).");
  await activate("b1, Red Flag, headquarters");
  await expect(page.getByRole("log")).toContainText("Mines and flags never move.");
});
