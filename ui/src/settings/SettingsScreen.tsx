import type { JSX } from "preact";
import { changeSetting, currentView } from "../base/backend";
import { isPhoneOrTablet } from "../base/device";
import { currentFace, Tile } from "../board/Tile";
import { t } from "../i18n";
import { Choice, optionsOf, Switch } from "../widgets/Choice";
import { LanguageChoice } from "../widgets/LanguageChoice";
import { Page } from "../widgets/Page";
import { SeatingChoice } from "../widgets/SeatingChoice";
import { ServerSetting } from "../widgets/ServerSetting";

export function SettingsScreen(): JSX.Element {
  const { settings } = currentView();
  const faces = optionsOf(t.faces).map((option) => ({
    ...option,
    picture: <Tile side="red" kind="marshal" face={option.value} />,
  }));
  return (
    <Page title={t.settings}>
      <LanguageChoice />
      <Choice
        legend={t.pieceFace}
        options={faces}
        value={currentFace.value}
        onChange={(face) => changeSetting({ face })}
      />
      <div class="list">
        <Switch label={t.sound} checked={settings.sound} onChange={(sound) => changeSetting({ sound })} />
        {isPhoneOrTablet && (
          <Switch label={t.haptics} checked={settings.haptics} onChange={(haptics) => changeSetting({ haptics })} />
        )}
        <Switch
          label={t.markThreats}
          detail={t.markThreatsDetail}
          checked={settings.markThreats}
          onChange={(markThreats) => changeSetting({ markThreats })}
        />
      </div>
      <SeatingChoice />
      <ServerSetting />
    </Page>
  );
}
