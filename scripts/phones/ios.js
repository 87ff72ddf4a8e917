// `npm run ios`: makes gen/apple afresh, applies our changes and builds. Options go to `tauri ios build`.
import { cpSync, mkdirSync, rmdirSync, rmSync } from "node:fs";
import { run } from "../commands.js";
import { drawIcons, removeAlpha } from "./icons.js";
import { appName, config, find, oldestVersion, replace, tauriMobile, TRANSLATIONS, write } from "./project.js";

const PROJECT = "gen/apple";
const SPEC = `${PROJECT}/project.yml`;
/** XcodeGen adds all that lies here to the app. */
const APP = `${PROJECT}/luzhanqi_iOS`;
const ICONS = `${PROJECT}/Assets.xcassets/AppIcon.appiconset`;

/** Tauri's template names a src/ folder beside tauri.conf.json, and XcodeGen stops if there is none. */
function generateProject() {
  rmSync(PROJECT, { recursive: true, force: true });
  mkdirSync("src", { recursive: true });
  try {
    tauriMobile("ios", "init", "--ci");
  } finally {
    rmdirSync("src");
  }
  replace(SPEC, /^fileGroups: \[\.\.\/\.\.\/src\]$/m, "fileGroups: [../../src-tauri/src]");
}

function addResources() {
  find(SPEC, /^ +- path: luzhanqi_iOS$/m);
  cpSync("src-tauri/mobile/ios/PrivacyInfo.xcprivacy", `${APP}/PrivacyInfo.xcprivacy`);
  for (const language of ["en", ...TRANSLATIONS]) {
    write(`${APP}/${language}.lproj/InfoPlist.strings`, `CFBundleDisplayName = "${appName(language)}";\n`);
  }
}

function addIcons() {
  find(`${ICONS}/Contents.json`, /AppIcon-512@2x\.png/);
  drawIcons();
  removeAlpha(ICONS);
}

/** Tauri starts Xcode with a bare environment, but Xcode hands its build settings on to Cargo. */
function passServerAddress() {
  const address = process.env.LUZHANQI_SERVER;
  if (address) replace(SPEC, /^( +)PRODUCT_NAME: .*$/m, `$&\n$1LUZHANQI_SERVER: ${JSON.stringify(address)}`);
}

if (config.bundle.iOS.minimumSystemVersion !== oldestVersion("safari")) {
  throw new Error("iOS's minimumSystemVersion in tauri.conf.json must be the Safari version in vite.config.js");
}
if (process.platform !== "darwin") throw new Error("Building for iOS needs macOS and Xcode");
generateProject();
addResources();
addIcons();
passServerAddress();
run("xcodegen", ["generate", "--spec", SPEC]);
run(process.execPath, ["scripts/licences.js"]);
tauriMobile("ios", "build", ...process.argv.slice(2));
