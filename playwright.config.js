import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./tests/support/processes.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.js",
  fullyParallel: true,
  workers: 2,
  timeout: 300_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  projects: [
    { name: "native", grepInvert: /@web/ },
    { name: "web", grepInvert: /@native/, use: { host: "web" } },
  ],
  use: {
    launchOptions: CHROMIUM,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    locale: "en",
    actionTimeout: 15_000,
    contextOptions: { reducedMotion: "reduce" },
  },
});
