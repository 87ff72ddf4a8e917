// Cuts the Chinese fonts, a megabyte or more each, down to the characters that the screens use.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";

const OUTPUT = "ui/src/generated/fonts";
const SIMPLIFIED = ["ui/src/i18n/zh-Hans", "ui/src/i18n/languages.ts"];
const TRADITIONAL = ["ui/src/i18n/zh-Hant", "ui/src/i18n/languages.ts"];

const source = (path) =>
  path.endsWith(".ts")
    ? readFileSync(path, "utf8")
    : ["app", "game", "learn"].map((part) => readFileSync(`${path}/${part}.ts`, "utf8")).join("");
const hanIn = (paths) =>
  [...new Set(paths.flatMap((path) => source(path).match(/[\u3000-\u9fff\uff00-\uffef]/g)))].join("");

const FONTS = [
  ["sans-sc", "noto-sans-sc", "chinese-simplified", [400, 700], SIMPLIFIED],
  ["sans-tc", "noto-sans-tc", "chinese-traditional", [400, 700], TRADITIONAL],
  ["tiles-sc", "noto-serif-sc", "chinese-simplified", [900], ["ui/src/board/characters.ts"]],
  ["tiles-tc", "noto-serif-tc", "chinese-traditional", [900], ["ui/src/board/characters.ts"]],
];

mkdirSync(OUTPUT, { recursive: true });
for (const [name, family, subset, weights, sources] of FONTS) {
  const text = hanIn(sources);
  for (const weight of weights) {
    const font = readFileSync(`node_modules/@fontsource/${family}/files/${family}-${subset}-${weight}-normal.woff2`);
    const stamp = createHash("sha256").update(font).update(text).digest("hex");
    const path = `${OUTPUT}/${name}-${weight}`;
    if (existsSync(`${path}.stamp`) && readFileSync(`${path}.stamp`, "utf8") === stamp) continue;
    writeFileSync(`${path}.woff2`, await subsetFont(font, text, { targetFormat: "woff2", keepFeatures: [] }));
    writeFileSync(`${path}.stamp`, stamp);
  }
}
