import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** Each layer of the page may import only from the layers after it, and no feature from another. */
const FEATURES = ["arrange", "game", "history", "home", "learn", "ranking", "settings"];
const LAYERS = [["app"], FEATURES, ["board"], ["widgets"], ["i18n"], ["base"]];

const importsPointOneWay = LAYERS.flatMap((layer, depth) =>
  layer.map((folder) => {
    const barred = LAYERS.slice(0, depth + 1).flat();
    const pattern = {
      regex: `^(\\.\\./)+(${barred.join("|")})(/|$)`,
      message: "Move what is shared to a lower layer.",
    };
    return { files: [`ui/src/${folder}/**`], rules: { "no-restricted-imports": ["error", { patterns: [pattern] }] } };
  }),
);

export default defineConfig(
  { ignores: ["target", "gen", "ui/dist", "ui/**/generated", "test-results"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ["ui/**/*.{ts,tsx}"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  importsPointOneWay,
);
