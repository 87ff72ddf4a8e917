// Cuts the Chinese fonts, a megabyte or more each, down to the characters that the screens use, and the Khmer one,
// which a first visit waits for, down to its script.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";

const OUTPUT = "ui/src/generated/fonts";
const HAN = "3000-9FFF";
/** A line takes its measure from the first font that has a space, which must not be the system's. */
const SPACE = "0020";
const PUNCTUATION = "FF00-FFEF";
const KHMER = ["1780-17FF", "19E0-19FF", "200B-200D", "25CC"];
const ANY_TEXT = String.fromCharCode(...Array(0x2600).keys());
const TILES = readFileSync("ui/src/board/characters.ts", "utf8");
/** The browser writes dates, so these are in no file. */
const DATES = "年月日";
const wordsOf = (language) => {
  const files = readdirSync(`ui/src/i18n/${language}`).map((file) => `ui/src/i18n/${language}/${file}`);
  return ["ui/src/i18n/languages.ts", ...files].map((path) => readFileSync(path, "utf8")).join("") + DATES;
};

const FONTS = [
  // Not Noto Sans Khmer: WebKitGTK draws its lower vowels on top of the subscript consonants.
  ["Kantumruy Pro", "khmer", [400, 600], KHMER, ANY_TEXT],
  ["Noto Sans SC", "chinese-simplified", [400, 700], [HAN, PUNCTUATION], wordsOf("zh-Hans")],
  ["Noto Sans TC", "chinese-traditional", [400, 700], [HAN], wordsOf("zh-Hant")],
  // The package keeps this font's punctuation in numbered slices only.
  ...[115, 118, 119].map((slice) => ["Noto Sans TC", slice, [400, 700], [PUNCTUATION], wordsOf("zh-Hant")]),
  ["Noto Serif SC", "chinese-simplified", [900], [SPACE, HAN], TILES],
  ["Noto Serif TC", "chinese-traditional", [900], [SPACE, HAN], TILES],
];

mkdirSync(OUTPUT, { recursive: true });
let css = "";
for (const [family, subset, weights, ranges, source] of FONTS) {
  const inRanges = new RegExp(`[${ranges.join("").replace(/\w{4}/g, "\\u$&")}]`, "g");
  const text = (source.match(inRanges) ?? []).join("");
  const name = family.toLowerCase().replaceAll(" ", "-");
  for (const weight of weights) {
    const font = readFileSync(`node_modules/@fontsource/${name}/files/${name}-${subset}-${weight}-normal.woff2`);
    const file = `${name}-${createHash("sha256").update(font).update(text).digest("hex").slice(0, 8)}.woff2`;
    if (!existsSync(`${OUTPUT}/${file}`)) {
      writeFileSync(`${OUTPUT}/${file}`, await subsetFont(font, text, { targetFormat: "woff2", noHinting: true }));
    }
    const unicodeRange = ranges.map((range) => `U+${range}`).join(", ");
    css += `@font-face { font-family: "${family}"; font-weight: ${weight}; src: url("${file}"); unicode-range: ${unicodeRange}; }\n`;
  }
}
writeFileSync(`${OUTPUT}/subsets.css`, css);
