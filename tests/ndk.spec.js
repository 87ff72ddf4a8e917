// Which NDK an Android build takes. Each one here is a folder that only states its revision.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { chooseNdk } from "../scripts/phones/ndk.js";

const sdk = () => test.info().outputPath("sdk");

function install(revision, name = revision) {
  const folder = join(sdk(), "ndk", name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "source.properties"), `Pkg.Desc = Android NDK\nPkg.Revision = ${revision}\n`);
  return folder;
}

test("the SDK's newest whole NDK is chosen", () => {
  install("27.3.13750724", "renamed");
  install("28.0.13004108");
  const newest = install("28.2.13676358");
  mkdirSync(join(sdk(), "ndk", "29.0.13846066"));
  expect(chooseNdk({ ANDROID_HOME: sdk() })).toBe(newest);
});

test("NDK_HOME overrules the SDK", () => {
  const named = install("28.0.13004108");
  install("29.0.13846066");
  expect(chooseNdk({ ANDROID_HOME: sdk(), NDK_HOME: named })).toBe(named);
});

test("an NDK before 28 is refused", () => {
  const old = install("27.3.13750724");
  expect(() => chooseNdk({ ANDROID_HOME: sdk() })).toThrow("is NDK 27");
  expect(() => chooseNdk({ NDK_HOME: old })).toThrow("is NDK 27");
});

test("a missing NDK is explained", () => {
  expect(() => chooseNdk({})).toThrow("Install NDK 28");
  expect(() => chooseNdk({ ANDROID_HOME: sdk() })).toThrow("Install NDK 28");
  expect(() => chooseNdk({ NDK_HOME: sdk() })).toThrow("is not an NDK");
});
