import { expect, test } from "../support/fixtures.js";

const DEVICES = {
  "km-KH": ["km", "អុកចម្បាំងគោក", "Kantumruy Pro", "insignia"],
  "fr-FR": ["en", "Luzhanqi", "Nunito Sans", "insignia"],
  "zh-CN": ["zh-Hans", "陆战棋", "Noto Sans SC", "characters"],
  "zh-HK": ["zh-Hant", "陸戰棋", "Noto Sans TC", "characters"],
};

/** The fonts that really drew the text, as a system font can hide a missing bundled one. */
async function systemFontsUsed(page) {
  await page.evaluate(() => document.fonts.ready);
  const devtools = await page.context().newCDPSession(page);
  await Promise.all([devtools.send("DOM.enable"), devtools.send("CSS.enable")]);
  const { root } = await devtools.send("DOM.getDocument");
  const { nodeIds } = await devtools.send("DOM.querySelectorAll", {
    nodeId: root.nodeId,
    selector: "h1, h2, p, small, .characters, label span",
  });
  const used = await Promise.all(nodeIds.map((nodeId) => devtools.send("CSS.getPlatformFontsForNode", { nodeId })));
  return used.flatMap(({ fonts }) => fonts).flatMap((font) => (font.isCustomFont ? [] : font.familyName));
}

for (const [locale, [language, title, font, face]] of Object.entries(DEVICES)) {
  test.describe(`on a device in ${locale}`, () => {
    test.use({ locale });
    test(`the app speaks ${language} in its own fonts`, async ({ app, page }) => {
      await app.open();
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await expect(page.getByRole("heading")).toHaveText(title);
      await expect(page.locator(".tile").first()).toHaveClass(new RegExp(`face-${face}`));
      const loaded = () =>
        page.evaluate(() =>
          [...document.fonts].filter(({ status }) => status === "loaded").map(({ family }) => family),
        );
      await expect.poll(loaded).toContain(font);
      for (const screen of ["help", "settings"]) {
        await app.open({ screen });
        await expect.poll(() => systemFontsUsed(page)).toEqual([]);
      }
    });
  });
}

test("the language and the piece face can be switched, and are remembered", async ({ app, page }) => {
  await app.open();
  await app.press("English");
  await app.choose("ខ្មែរ");
  await app.press("បិទ");
  await app.press("ការកំណត់");
  await app.choose("អក្សរចិន");
  await expect(page.getByRole("radio", { name: "អក្សរចិន" })).toBeChecked();
  await app.open();
  await expect(page.getByRole("heading")).toHaveText("អុកចម្បាំងគោក");
  await expect(page.locator(".tile").first()).toHaveText("9司令");
});
