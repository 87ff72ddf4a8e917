// Draws the web app's icons from the one in ui/public.
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { output } from "../commands.js";

export function drawIcons(folder) {
  const rounded = readFileSync("ui/public/icon.svg", "utf8");
  // A phone cuts its own outline.
  const square = rounded.replace(/ rx="\d+"/, "");
  const source = join(folder, "source.svg");
  const draw = (name, size, svg) => {
    writeFileSync(source, svg);
    output("npx", ["tauri", "icon", source, "--png", size, "--output", folder]);
    renameSync(join(folder, `${size}x${size}.png`), join(folder, `${name}.png`));
  };
  mkdirSync(folder, { recursive: true });
  draw("192", 192, rounded);
  draw("512", 512, rounded);
  draw("180", 180, square);
  draw("maskable", 512, square);
  rmSync(source);
}
