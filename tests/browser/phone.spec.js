// The phone's side of these calls cannot run here, so the page's side is watched at the bridge.
import { expect, NATIVE_ONLY, test, TWO_PLAYERS } from "../support/fixtures.js";

test.use({ userAgent: "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/140.0 Mobile" });

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const phone = (window.phone = { backListeners: new Map(), haptics: [], voices: 0, wakeLocks: 0 });
    const plugins = {
      "plugin:app|register_listener": ({ handler }) => phone.backListeners.set(handler.id, handler),
      "plugin:app|remove_listener": ({ channelId }) => phone.backListeners.delete(channelId),
      "plugin:haptics|impact_feedback": ({ style }) => phone.haptics.push(style),
    };
    let internals;
    let callbacks = 0;
    Object.defineProperty(window, "__TAURI_INTERNALS__", {
      get: () => internals,
      set: ({ invoke }) => {
        internals = {
          transformCallback: () => ++callbacks,
          invoke: async (command, parameters) =>
            plugins[command] ? plugins[command](parameters) : invoke(command, parameters),
        };
      },
    });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      phone.voices++;
      start.call(this, when);
    };
    navigator.wakeLock.request = async () => (phone.wakeLocks++, { release: () => phone.wakeLocks-- });
  }),
);

const phone = (page, name) => page.evaluate((name) => window.phone[name].size ?? window.phone[name], name);
const pressBack = (page) =>
  page.evaluate(() => window.phone.backListeners.forEach((listener) => listener.onmessage({})));

test(
  "back closes a sheet, then a screen, keeps the game, and is Android's own on the home screen",
  NATIVE_ONLY,
  async ({ app, backend, page }) => {
    await app.openGame(TWO_PLAYERS);
    await app.tapMove("c6c7");
    await app.settled(1);
    await app.press("Resign");
    await expect(app.sheet).toBeVisible();
    await pressBack(page);
    await expect(app.sheet).toBeHidden();
    await pressBack(page);
    await expect(page.getByRole("button", { name: /Continue/ })).toBeVisible();
    await expect.poll(() => phone(page, "backListeners")).toBe(0);
    expect(await backend.game()).toMatchObject({ plies: 1, outcome: null });
  },
);

test("moves sound and vibrate until each is switched off", NATIVE_ONLY, async ({ app, page }) => {
  await app.openGame(TWO_PLAYERS);
  await app.tapMove("c6c7");
  await expect.poll(() => phone(page, "haptics")).toEqual(["medium"]);
  const voices = await phone(page, "voices");
  expect(voices).toBeGreaterThan(0);

  await app.press("More");
  await app.press("Settings");
  for (const name of ["Sound", "Vibration"]) {
    await page.getByRole("switch", { name }).tap();
    await expect(page.getByRole("switch", { name })).not.toBeChecked();
  }
  await app.press("Back");
  await app.tapMove("a7a6");
  await app.settled(2);
  await page.waitForTimeout(300);
  expect([await phone(page, "haptics"), await phone(page, "voices")]).toEqual([["medium"], voices]);
});

test("the screen stays awake over a game or a puzzle, and nowhere else", async ({ app, page }) => {
  for (const [begin, leave] of [
    [() => app.openGame(TWO_PLAYERS), "Home"],
    [() => app.openGame({ type: "ranked", level: "easy", army: "red" }), "Home"],
    [() => app.open({ screen: "puzzle", index: 0 }), "Back"],
  ]) {
    await begin();
    await expect.poll(() => phone(page, "wakeLocks")).toBe(1);
    await app.press(leave);
    await expect.poll(() => phone(page, "wakeLocks")).toBe(0);
  }
});

test("moves are animated unless motion is reduced, and an idle game does nothing at all", async ({ app, page }) => {
  const animations = () => page.evaluate(() => document.getAnimations().length);
  await app.openGame(TWO_PLAYERS);
  await app.tapMove("c6c7");
  await app.settled(1);
  expect(await animations()).toBe(0);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  const started = page.evaluate(
    () => new Promise((resolve) => addEventListener("animationstart", () => resolve(true))),
  );
  await app.tapMove("a7a6");
  expect(await started).toBe(true);
  await expect.poll(animations).toBe(0);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.waitForTimeout(1500);
  expect([requests, await animations()]).toEqual([[], 0]);
});
