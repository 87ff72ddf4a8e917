import { expect, NATIVE_ONLY, test } from "../support/fixtures.js";
import { drawnInSystemFonts } from "../support/fonts.js";
import { startServer } from "../support/processes.js";
import { scenes } from "../support/scenes.js";

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const SIZES = [
  { width: 320, height: 568 },
  // With a status bar and three buttons: the browser leaves them to the page, and Android's activity does not.
  { width: 360, height: 640, insets: { ...NO_INSETS, top: 24, bottom: 48 } },
  { width: 360, height: 568 },
  { width: 390, height: 844, insets: { ...NO_INSETS, top: 47, bottom: 34 } },
  { width: 568, height: 320 },
  { width: 844, height: 390, insets: { ...NO_INSETS, left: 47, right: 47, bottom: 21 } },
  { width: 768, height: 1024 },
  { width: 1024, height: 768 },
  { width: 1024, height: 1366 },
  { width: 1366, height: 1024 },
  { width: 320, height: 568, text: "200%" },
  { width: 844, height: 390, text: "200%" },
];

/** Runs in the page: everything that is clipped, overlapped, too small to touch or outside the safe area. */
async function layoutFaults({ insets, text }) {
  document.documentElement.style.fontSize = text;
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);

  const scope = [...document.querySelectorAll("dialog")].at(-1) ?? document.querySelector("main");
  const all = (selector) =>
    [...scope.querySelectorAll(selector)].filter((element) => element.checkVisibility({ contentVisibilityAuto: true }));
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => `${element.className || element.tagName} "${element.textContent.slice(0, 20)}"`;
  const fitsAcross = (inner, outer) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
  const fits = (inner, outer) =>
    fitsAcross(inner, outer) && inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const scroller = (element) => element.closest(".page-scroll, .home footer, .home, dialog");
  const safe = {
    left: insets.left,
    top: insets.top,
    right: innerWidth - insets.right,
    bottom: innerHeight - insets.bottom,
  };
  const faults = [];

  const parts = all(
    ".button, .option, .board, .status, .army-name, .fallen, .graph, h1:not(.visually-hidden), h2, .field",
  );
  for (const [index, part] of parts.entries()) {
    if (!(scroller(part) ? fitsAcross : fits)(box(part), safe)) faults.push(`off screen: ${name(part)}`);
    const covered = parts
      .slice(index + 1)
      .find((other) => scroller(other) === scroller(part) && overlap(box(part), box(other)));
    if (covered) faults.push(`${name(part)} overlaps ${name(covered)}`);
  }
  for (const control of all(".button, .option")) {
    if (Math.min(box(control).width, box(control).height) < 43.5) faults.push(`too small: ${name(control)}`);
  }
  for (const content of all(".button > :not(.visually-hidden), .option > span, .status p, .tile > *, .army-name")) {
    const mayBeShortened = getComputedStyle(content).textOverflow === "ellipsis";
    const isCut = !mayBeShortened && content.scrollWidth > content.clientWidth + 1 && content.clientWidth > 0;
    if (isCut || !fits(box(content), box(content.parentElement)))
      faults.push(`clipped: ${name(content.parentElement)}`);
  }
  for (const area of [document.body, scope, ...all(".page-scroll")]) {
    if (area.scrollWidth > area.clientWidth + 1 && !area.matches(".home"))
      faults.push(`scrolls sideways: ${name(area)}`);
  }
  const board = all("[role=grid]")[0];
  if (board && Math.min(box(board).width, box(board).height) < 150) faults.push("the board is tiny");
  if (board?.matches(".sideways") && innerHeight > innerWidth) faults.push("the board is sideways");
  for (const link of all(".home footer .button")) if (!fits(box(link), safe)) faults.push(`hidden: ${name(link)}`);
  if (scope.matches(".home") && text === "100%" && innerHeight > 320 && scope.scrollHeight > scope.clientHeight)
    faults.push("the home screen scrolls");
  for (const score of all(".points span:not(.visually-hidden)"))
    if (box(score).height > 2 * parseFloat(getComputedStyle(score).fontSize)) faults.push("the score is broken");
  return faults;
}

for (const language of ["km", "en", "zh-Hans", "zh-Hant"]) {
  // The hosts share their screens, so one language shows what the web app adds.
  test(
    `every screen fits every size in ${language}`,
    language === "km" ? {} : NATIVE_ONLY,
    async ({ app, backend, page }) => {
      const [server, devtools] = [await startServer(), await page.context().newCDPSession(page)];
      const faults = [];
      try {
        await backend.set({ language });
        for await (const scene of scenes(app, server.url)) {
          faults.push(...(await drawnInSystemFonts(page)).map((text) => `${scene}: a system font drew ${text}`));
          for (const { width, height, insets = NO_INSETS, text = "100%" } of SIZES) {
            await page.setViewportSize({ width, height });
            await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
            const found = await page.evaluate(layoutFaults, { insets, text });
            faults.push(...found.map((fault) => `${scene} at ${width}×${height}, ${text}: ${fault}`));
          }
        }
      } finally {
        await server.kill();
      }
      expect(faults).toEqual([]);
    },
  );
}
