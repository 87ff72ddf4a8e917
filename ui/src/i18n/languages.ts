import type { Language } from "../generated/backend";

/** Each language under its own name. */
export const LANGUAGES: Record<Language, string> = {
  km: "ខ្មែរ",
  en: "English",
  "zh-Hans": "简体中文",
  "zh-Hant": "繁體中文",
};
