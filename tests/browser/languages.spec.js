import { expect, test } from "../support/fixtures.js";
import { drawnInSystemFonts } from "../support/fonts.js";

const DEVICES = {
  "km-KH": ["km", "អុកចម្បាំងគោក", "Kantumruy Pro", "insignia"],
  "fr-FR": ["en", "Luzhanqi", "Nunito Sans", "insignia"],
  "zh-CN": ["zh-Hans", "陆战棋", "Noto Sans SC", "characters"],
  "zh-HK": ["zh-Hant", "陸戰棋", "Noto Sans TC", "characters"],
};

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
        await expect.poll(() => drawnInSystemFonts(page)).toEqual([]);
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
