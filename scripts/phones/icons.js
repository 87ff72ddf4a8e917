// Draws the phones' icons from the one in ui/public. Both systems cut their own outline, so its corners are filled.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { PNG } from "pngjs";
import { find, tauri, write } from "./project.js";

/** `tauri icon` finds the phones' projects from an output folder beside gen/, and it writes desktop icons there. */
const SCRATCH = "icons";

/** Puts the icons into whichever of gen/android and gen/apple exist. */
export function drawIcons() {
  const [, gradients, rounded, tile] = find("ui/public/icon.svg", /0 0 512 512">(.*?)(<rect .*?)(<rect x=.*)<\/svg>/s);
  const board = rounded.replace(/ rx="\d+"/, "");
  const layer = (name, shapes, viewBox = "0 0 512 512") => {
    write(
      `${SCRATCH}/${name}`,
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${gradients}${shapes}</svg>`,
    );
    return name;
  };
  const manifest = {
    default: layer("whole.svg", board + tile),
    android_bg: layer("board.svg", board),
    // A launcher shows the middle two thirds of an adaptive icon's layers.
    android_fg: layer("tile.svg", tile, "-128 -128 768 768"),
    // The tile's width, in per cent, on Android 7, which has no layers.
    android_fg_scale: 70,
  };
  try {
    write(`${SCRATCH}/manifest.json`, JSON.stringify(manifest));
    tauri("icon", `${SCRATCH}/manifest.json`, "--output", SCRATCH);
  } finally {
    rmSync(SCRATCH, { recursive: true });
  }
}

/** The App Store refuses an icon with an alpha channel, even an opaque one. */
export function removeAlpha(folder) {
  for (const name of readdirSync(folder).filter((name) => name.endsWith(".png"))) {
    const image = PNG.sync.read(readFileSync(`${folder}/${name}`));
    write(`${folder}/${name}`, PNG.sync.write(image, { colorType: 2 }));
  }
}
