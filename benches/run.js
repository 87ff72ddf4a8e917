// Times everything that users call, on release builds, and prints Markdown tables. Name parts to run only those.
import { rmSync } from "node:fs";
import { backlog } from "./backlog.js";
import { makeCases } from "./cases.js";
import { commandLine } from "./command-line.js";
import { commands } from "./commands.js";
import { misses } from "./measure.js";
import { routes } from "./routes.js";
import { screens, touch, weight } from "./screens.js";
import { web, webTouch } from "./web.js";
import { window } from "./window.js";

const PARTS = { weight, touch, screens, commands, backlog, commandLine, routes, window, web, webTouch };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);

const cases = await makeCases();
try {
  for (const name of wanted) await PARTS[name](cases);
} finally {
  rmSync(cases.folder, { recursive: true });
}
if (misses.length > 0) console.error(`\nMissed: ${misses.join("; ")}`);
process.exitCode = misses.length > 0 ? 1 : 0;
