import { Store } from "../app/store";
import type { Language } from "../generated/backend";
import type { Messages } from "./en";

/** English gives the shape that every other language must fill, so a missing translation fails `tsc`. */
const LOADERS: Record<Language, () => Promise<{ messages: Messages }>> = {
  km: () => import("./km"),
  en: () => import("./en"),
  "zh-Hans": () => import("./zh-Hans"),
  "zh-Hant": () => import("./zh-Hant"),
};

function supported(tag: string): Language | undefined {
  // WebKitGTK reports the C locale as it is, which is no language tag.
  if (!/^(km|en|zh)(-|$)/.test(tag)) return undefined;
  const { language, script = "" } = new Intl.Locale(tag).maximize();
  return (language === "zh" ? `zh-${script === "Hant" ? "Hant" : "Hans"}` : language) as Language;
}

export const deviceLanguage: Language = navigator.languages.map(supported).find(Boolean) ?? "en";

/** The words of the language shown. Nothing is drawn before it is set. */
export let t: Messages;
export const shownLanguage = new Store<Language | null>(null);

let wanted: Language | undefined;
let numbers: Intl.NumberFormat | undefined;
let dates: Intl.DateTimeFormat | undefined;

export function preloadLanguage(language: Language): void {
  void LOADERS[language]();
}

export async function showLanguage(language: Language): Promise<void> {
  if (wanted === language) return;
  wanted = language;
  const { messages } = await LOADERS[language]();
  if (wanted !== language) return;
  t = messages;
  numbers = dates = undefined;
  document.documentElement.lang = language;
  document.title = t.appName;
  shownLanguage.set(language);
}

export function formatNumber(value: number): string {
  return (numbers ??= new Intl.NumberFormat(document.documentElement.lang)).format(value);
}

export function formatDate(seconds: number): string {
  dates ??= new Intl.DateTimeFormat(t.dates.locale, t.dates.options);
  return dates.format(seconds * 1000);
}
