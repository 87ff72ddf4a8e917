import type { JSX } from "preact";
import { changeSetting } from "../base/backend";
import { shownLanguage, t } from "../i18n";
import { LANGUAGES } from "../i18n/languages";
import { Choice, optionsOf } from "./Choice";

export function LanguageChoice({ hideLegend }: { hideLegend?: boolean }): JSX.Element {
  return (
    <Choice
      legend={t.language}
      hideLegend={hideLegend}
      layout="pairs"
      options={optionsOf(LANGUAGES).map((option) => ({ ...option, lang: option.value }))}
      value={shownLanguage.value}
      onChange={(language) => changeSetting({ language })}
    />
  );
}
