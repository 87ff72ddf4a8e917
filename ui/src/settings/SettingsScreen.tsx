import { host } from "#host";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { changeSetting, currentView } from "../base/backend";
import { open } from "../base/navigation";
import { currentFace, Tile } from "../board/Tile";
import { t } from "../i18n";
import { Row } from "../widgets/Button";
import { Choice, optionsOf, Switch } from "../widgets/Choice";
import { Icon } from "../widgets/Icon";
import { LanguageChoice } from "../widgets/LanguageChoice";
import { Page } from "../widgets/Page";
import { SeatingChoice } from "../widgets/SeatingChoice";
import { ServerSetting } from "../widgets/ServerSetting";
import { BackupSheet } from "./BackupSheet";

export function SettingsScreen(): JSX.Element {
  const { settings } = currentView();
  const [isBackingUp, setBackingUp] = useState(false);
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
      <Choice
        legend={t.appearance}
        options={optionsOf(t.appearances)}
        value={settings.appearance}
        onChange={(appearance) => changeSetting({ appearance })}
      />
      <div class="list">
        <Switch label={t.sound} checked={settings.sound} onChange={(sound) => changeSetting({ sound })} />
        {host.vibrate && (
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
      <div class="list">
        <ServerSetting />
        <Row
          title={t.backup}
          detail={t.backupSummary}
          trailing={<Icon name="export" />}
          onPress={() => setBackingUp(true)}
        />
        <Row title={t.aboutApp} trailing={<Icon name="help" />} onPress={() => open({ screen: "about" })} />
      </div>
      {isBackingUp && <BackupSheet onClose={() => setBackingUp(false)} />}
    </Page>
  );
}
