import "./arrange.css";
import type { JSX } from "preact";
import { changeSetting, currentView } from "../base/backend";
import { open } from "../base/navigation";
import { Tile } from "../board/Tile";
import { type ArmyChoice, LEVELS } from "../generated/backend";
import { t } from "../i18n";
import { Button } from "../widgets/Button";
import { Choice, type Option } from "../widgets/Choice";
import { Page } from "../widgets/Page";
import { StrengthChoice } from "../widgets/StrengthChoice";

export function NewGame(): JSX.Element {
  const { ranked, level, army } = currentView().settings;
  const modes = [
    { value: true, label: t.ranked },
    { value: false, label: t.practice },
  ];
  const levels = LEVELS.map(({ level, points }) => ({ value: level, label: t.levels[level], detail: `+${points}` }));
  const armies: Option<ArmyChoice>[] = [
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
  const next = <Button primary label={t.arrangeArmy} onPress={() => open({ screen: "arrange", owner: "solo" })} />;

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
