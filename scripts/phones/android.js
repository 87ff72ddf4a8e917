// `npm run android`: makes gen/android afresh, applies our changes and builds. Options go to `tauri android build`.
import { appendFileSync, cpSync, readFileSync, rmSync } from "node:fs";
import { run } from "../commands.js";
import { drawIcons } from "./icons.js";
import { chooseNdk } from "./ndk.js";
import { appName, config, find, oldestVersion, replace, tauriMobile, TRANSLATIONS, write } from "./project.js";

const OURS = "src-tauri/mobile/android";
const PROJECT = "gen/android";
const MAIN = `${PROJECT}/app/src/main`;
/** Some come unasked: a new language brings `layoutDirection`, a wallpaper `assetsPaths`, and roaming `mcc`. */
const SETTINGS_TO_OUTLIVE = [
  "assetsPaths",
  "colorMode",
  "density",
  "fontScale",
  "fontWeightAdjustment",
  "grammaticalGender",
  "layoutDirection",
  "locale",
  "mcc",
  "mnc",
  "navigation",
  "touchscreen",
];

const resource = (folder, name, element) =>
  write(`${MAIN}/res/${folder}/${name}.xml`, `<resources>\n    ${element}\n</resources>\n`);

function replaceActivity() {
  const activity = `${MAIN}/java/${config.identifier.replaceAll(".", "/")}/MainActivity.kt`;
  // Anything more that the template's activity did would be lost with it.
  find(
    activity,
    /: TauriActivity\(\) {\s*override fun onCreate.*\s*enableEdgeToEdge\(\)\s*super\.onCreate.*\s*}\s*}\s*$/,
  );
  cpSync(`${OURS}/MainActivity.kt`, activity);
  find(activity, new RegExp(`^package ${config.identifier}\\s`));
  cpSync(`${OURS}/res`, `${MAIN}/res`, { recursive: true });
  resource("values", "oldest_webview", `<integer name="oldest_webview">${oldestVersion("chrome")}</integer>`);
  // Before Android 11 the keyboard is among the insets only in this mode.
  replace(
    `${MAIN}/AndroidManifest.xml`,
    /android:name="\.MainActivity"/,
    '$& android:windowSoftInputMode="adjustResize"',
  );
}

/** Tauri ties the Back button to the first activity, so Android must not replace it when a setting changes. */
function keepActivity() {
  const manifest = `${MAIN}/AndroidManifest.xml`;
  const attribute = /(?<=android:configChanges=")[^"]+/;
  const [handled] = find(manifest, attribute);
  const changes = new Set([...handled.split("|"), ...SETTINGS_TO_OUTLIVE]);
  replace(manifest, attribute, [...changes].join("|"));
}

function translateName() {
  // Without a label of its own, the activity takes the application's.
  replace(`${MAIN}/AndroidManifest.xml`, /\s*android:label="@string\/main_activity_title"/, "");
  find(`${MAIN}/AndroidManifest.xml`, /android:label="@string\/app_name"/);
  for (const language of TRANSLATIONS) {
    const folder = language.includes("-") ? `values-b+${language.replace("-", "+")}` : `values-${language}`;
    resource(folder, "app_name", `<string name="app_name">${appName(language)}</string>`);
  }
}

/** The window shows behind the system's bars, where it should look like the page. */
function colourWindow() {
  const [, light, dark] = find("ui/src/styles/theme.css", /--table: (#\w{6});.*scheme: dark.*?--table: (#\w{6});/s);
  for (const [folder, colour] of Object.entries({ values: light, "values-night": dark })) {
    resource(folder, "table", `<color name="table">${colour}</color>`);
    const background = '<item name="android:windowBackground">@color/table</item>';
    replace(`${MAIN}/res/${folder}/themes.xml`, /<\/style>/, `${background}$&`);
  }
}

function addSigning() {
  const gradle = `${PROJECT}/app/build.gradle.kts`;
  find(gradle, /getByName\("release"\)/);
  appendFileSync(gradle, `\n${readFileSync(`${OURS}/signing.gradle.kts`, "utf8")}`);
}

process.env.NDK_HOME = chooseNdk(process.env);
rmSync(PROJECT, { recursive: true, force: true });
tauriMobile("android", "init", "--ci");
replaceActivity();
keepActivity();
translateName();
colourWindow();
addSigning();
drawIcons();
find(`${MAIN}/res/mipmap-anydpi-v26/ic_launcher.xml`, /@mipmap\/ic_launcher_background/);
run(process.execPath, ["scripts/licences.js"]);
tauriMobile("android", "build", ...process.argv.slice(2));
