import { batch, signal } from "@preact/signals";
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

export const shownLanguage = signal<Language | null>(null);
const words = signal<Messages>();

/** The words of the language shown. Nothing is drawn before there is one, and whatever reads a word follows it. */
export const t = new Proxy({} as Messages, { get: (_, key: keyof Messages) => words.value?.[key] });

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
  numbers = dates = undefined;
  document.documentElement.lang = language;
  document.title = messages.appName;
  batch(() => {
    words.value = messages;
    shownLanguage.value = language;
  });
}

export function formatNumber(value: number): string {
  return (numbers ??= new Intl.NumberFormat(document.documentElement.lang)).format(value);
}

export function formatDate(seconds: number): string {
  dates ??= new Intl.DateTimeFormat(t.dates.locale, t.dates.options);
  return dates.format(seconds * 1000);
}
