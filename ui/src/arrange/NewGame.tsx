import "./arrange.css";
import type { JSX } from "preact";
import { changeSetting, currentView } from "../app/backend";
import { open } from "../app/navigation";
import { Tile } from "../board/Tile";
import { type Army, LEVELS, LIMITS } from "../generated/backend";
import { t } from "../i18n";
import { Button } from "../widgets/Button";
import { Choice, type Option } from "../widgets/Choice";
import { Page } from "../widgets/Page";

export function NewGame(): JSX.Element {
  const { ranked, level, army } = currentView().settings;
  const modes = [
    { value: true, label: t.ranked },
    { value: false, label: t.practice },
  ];
  const levels = LEVELS.map(({ level, points }) => ({ value: level, label: t.levels[level], detail: `+${points}` }));
  const armies: Option<Army>[] = [
    { value: "red", label: t.sides.red, picture: <Tile side="red" kind="flag" /> },
    { value: "black", label: t.sides.black, picture: <Tile side="black" kind="flag" /> },
    {
      value: "random",
      label: t.random,
      picture: (
        <span class="tile either" aria-hidden="true">
          ?
        </span>
      ),
    },
  ];
  const next = <Button primary label={t.arrangeArmy} onPress={() => open({ screen: "arrange", seat: "solo" })} />;

  return (
    <Page title={t.playComputer} actions={next}>
      <div class="list">
        <Choice
          legend={t.mode}
          hideLegend
          options={modes}
          value={ranked}
          onChange={(ranked) => changeSetting({ ranked })}
        />
        <p class="muted">{ranked ? t.rankedDetail : t.practiceDetail}</p>
      </div>
      {ranked ? (
        <div class="list">
          <Choice legend={t.level} options={levels} value={level} onChange={(level) => changeSetting({ level })} />
          <p class="muted">{t.levelDetails[level]}</p>
        </div>
      ) : (
        <StrengthChoice />
      )}
      <div class="list">
        <Choice legend={t.yourArmy} options={armies} value={army} onChange={(army) => changeSetting({ army })} />
        <p class="muted">{t.redMovesFirst}</p>
      </div>
    </Page>
  );
}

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
