// `npm run build:web`: leaves the web app in target/web.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { run } from "../commands.js";
import { cargoForBrowser, TARGET } from "./cargo.js";
import { drawIcons } from "./icons.js";

const BUILT = process.env.CARGO_TARGET_DIR ?? "target";
const FOLDER = resolve(BUILT, "web");
const HOST = "ui/hosts/web";

function buildCore() {
  cargoForBrowser("build", "--profile=wasm");
  const module = join(BUILT, TARGET, "wasm/luzhanqi_web.wasm");
  run("cargo", ["run", "--locked", "--package=luzhanqi-web", "--example=bind", "--", module, `${HOST}/generated`]);
}

function buildPage() {
  run(process.execPath, ["scripts/fonts.js"]);
  run(process.execPath, ["scripts/licences.js", "web"]);
  run("npx", ["tsc", "--project", HOST]);
  run("npx", ["vite", "build", "--config", `${HOST}/vite.config.js`, "--outDir", FOLDER, "--emptyOutDir"]);
}

/** For `luzhanqi-server`, and any other host that serves such files in place of the plain ones. */
function compress() {
  for (const name of readdirSync(FOLDER, { recursive: true }).filter((name) => /\.(js|css|wasm|txt)$/.test(name))) {
    const path = join(FOLDER, name);
    writeFileSync(`${path}.br`, brotliCompressSync(readFileSync(path)));
    writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
  }
}

buildCore();
buildPage();
drawIcons(join(FOLDER, "icons"));
compress();
console.log(`The web app is in ${FOLDER}`);
