// Redraws the README's pictures from the real screens. Run `npm test` first, which builds what it drives.
import { chromium } from "@playwright/test";
import { Backend, CHROMIUM, startServer } from "../tests/support/processes.js";
import { scenes } from "../tests/support/scenes.js";
import { Screen } from "../tests/support/screen.js";

const PHONE = { width: 390, height: 780 };
const TABLET = { width: 1024, height: 768 };

/** Each picture is a row of scenes, each with its language, theme and size. */
const PICTURES = {
  phones: [
    ["home with a game", "km", "light", PHONE],
    ["editor", "km", "light", PHONE],
    ["two players", "en", "light", PHONE],
    ["review", "zh-Hans", "dark", PHONE],
  ],
  tablet: [["practice", "en", "light", TABLET]],
};

const browser = await chromium.launch(CHROMIUM);

async function photograph([wanted, locale, colorScheme, viewport]) {
  const [backend, server] = [await new Backend().start(), await startServer()];
  const page = await browser.newPage({
    locale,
    colorScheme,
    viewport,
    hasTouch: true,
    deviceScaleFactor: 2,
    reducedMotion: "reduce",
  });
  try {
    for await (const scene of scenes(new Screen(page, backend), server.url)) {
      if (scene === wanted) return await page.screenshot();
    }
    throw new Error(`no scene is called "${wanted}"`);
  } finally {
    await Promise.all([page.close(), backend.kill(), server.kill()]);
  }
}

for (const [name, shots] of Object.entries(PICTURES)) {
  let row = "";
  for (const shot of shots) {
    const style = `width: ${shot[3].width}px; border: 8px solid #2b2620; border-radius: 30px`;
    row += `<img style="${style}" src="data:image/png;base64,${(await photograph(shot)).toString("base64")}">`;
  }
  const page = await browser.newPage({ viewport: { width: 1800, height: 900 } });
  await page.setContent(`<div style="display: inline-flex; gap: 20px">${row}</div>`);
  await page.locator("div").screenshot({ path: `docs/images/${name}.png`, omitBackground: true });
}
await browser.close();
