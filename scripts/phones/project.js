// What preparing the Android and the iOS project have in common.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import vite from "../../vite.config.js";
import { output, run } from "../commands.js";

export const config = JSON.parse(readFileSync("tauri.conf.json", "utf8"));

export function tauri(...parameters) {
  run(process.execPath, ["node_modules/@tauri-apps/cli/tauri.js", ...parameters]);
}

/** For a phone, Tauri does not fall back on Cargo's version: it calls every package 1.0. */
export function tauriMobile(system, command, ...options) {
  const { packages } = JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version", "1"]));
  const { version } = packages.find(({ name }) => name === "luzhanqi");
  tauri(system, command, "--config", JSON.stringify({ version }), ...options);
}

export function write(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

/** A fix that no longer fits its file must stop the build, or the app would ship without it. */
export function find(path, pattern) {
  const match = readFileSync(path, "utf8").match(pattern);
  if (!match) throw new Error(`${path} no longer matches ${pattern}: adapt scripts/phones to its new form`);
  return match;
}

export function replace(path, pattern, replacement) {
  write(path, find(path, pattern).input.replace(pattern, replacement));
}

/** The oldest version of "chrome" or "safari" that the screens are compiled for. */
export function oldestVersion(browser) {
  return vite.build.target.find((target) => target.startsWith(browser)).slice(browser.length);
}

export function appName(language) {
  return find(`ui/src/i18n/${language}/app.ts`, /appName: "(.+)"/)[1];
}

export const TRANSLATIONS = ["km", "zh-Hans", "zh-Hant"];
