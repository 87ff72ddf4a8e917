import type { JSX } from "preact";
import { changeSetting, currentView } from "../base/backend";
import { LEVELS, LIMITS } from "../generated/backend";
import { t } from "../i18n";
import { Choice } from "./Choice";

export function StrengthChoice(): JSX.Element {
  const strengths = Array.from({ length: LIMITS.strength }, (_, index) => ({
    value: index + 1,
    label: String(index + 1),
  }));
  return (
    <div class="list">
      <Choice
        legend={t.strength}
        layout="fives"
        options={strengths}
        value={currentView().settings.strength}
        onChange={(strength) => changeSetting({ strength })}
      />
      <p class="muted">{LEVELS.map(({ level, strength }) => `${t.levels[level]} = ${strength}`).join(" · ")}</p>
    </div>
  );
}
