import "./home.css";
import { host } from "#host";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { changeSetting, currentView } from "../base/backend";
import { open, type Route } from "../base/navigation";
import { Tile } from "../board/Tile";
import { formatNumber, shownLanguage, t } from "../i18n";
import { describeMode } from "../i18n/describe";
import { LANGUAGES } from "../i18n/languages";
import { Button, Row } from "../widgets/Button";
import { Icon, type IconName } from "../widgets/Icon";
import { LanguageChoice } from "../widgets/LanguageChoice";
import { Title } from "../widgets/Page";
import { Sheet } from "../widgets/Sheet";
import { InstallSheet } from "./InstallSheet";

export function Home(): JSX.Element {
  const { game, points, name, settings, isHandedOver, expiredAccount } = currentView();
  const [sheet, setSheet] = useState<"language" | "install">();
  const close = (): void => setSheet(undefined);
  const installOffer = host.installOffer?.value;
  const running = game?.outcome ? null : game;
  const places: [IconName, string, Route][] = [
    ["lessons", t.lessons, { screen: "lessons" }],
    ["puzzles", t.puzzles, { screen: "puzzles" }],
    ["history", t.history, { screen: "history" }],
    ["help", t.howToPlay, { screen: "help" }],
  ];

  return (
    <main class="home">
      <header class="home-hero">
        <div class="emblem">
          <Tile side="black" kind="marshal" />
          <Tile side="red" kind="flag" />
          <Tile side="black" kind="engineer" />
        </div>
        <Title text={t.appName} />
        <p class="muted">{t.tagline}</p>
        <button type="button" class="button points" onClick={() => open({ screen: "leaderboard" })}>
          <Icon name="trophy" />
          {name && <bdi>{name}</bdi>}
          <span>{t.points(formatNumber(points))}</span>
          <span class="visually-hidden">{t.leaderboard}</span>
        </button>
        {expiredAccount && <p class="problem muted">{t.onlineErrors.signedOut}</p>}
      </header>

      <div class="home-menu">
        {!settings.welcomed && !game && <Welcome />}
        {running && (
          <Row
            primary
            leading={<Icon name="play" />}
            title={t.continue}
            detail={describeMode(running.mode)}
            onPress={() => open({ screen: "game" })}
          />
        )}
        {game?.isResultUnseen && (
          <Row
            primary
            leading={<Icon name="flag" />}
            title={t.seeResult}
            detail={describeMode(game.mode)}
            onPress={() => open({ screen: "game" })}
          />
        )}
        <Row
          primary={!running && !game?.isResultUnseen}
          leading={<Icon name="computer" />}
          title={t.playComputer}
          onPress={() => open({ screen: "newGame" })}
        />
        <Row
          leading={<Icon name="people" />}
          title={t.twoPlayers}
          onPress={() => open(isHandedOver ? { screen: "handover" } : { screen: "arrange", owner: "red" })}
        />
        <nav class="places">
          {places.map(([icon, label, route]) => (
            <Button key={icon} icon={icon} label={label} onPress={() => open(route)} />
          ))}
        </nav>
        <footer>
          <Button icon="language" label={LANGUAGES[shownLanguage.value ?? "en"]} onPress={() => setSheet("language")} />
          {installOffer && <Button icon="import" label={t.install} onPress={() => setSheet("install")} />}
          <Button icon="settings" label={t.settings} onPress={() => open({ screen: "settings" })} />
        </footer>
      </div>

      {sheet === "language" && (
        <Sheet title={t.language} onClose={close}>
          <LanguageChoice hideLegend />
        </Sheet>
      )}
      {sheet === "install" && installOffer && <InstallSheet offer={installOffer} onClose={close} />}
    </main>
  );
}

function Welcome(): JSX.Element {
  const accept = (): void => {
    changeSetting({ welcomed: true });
    open({ screen: "lesson", lesson: "roads" });
  };
  return (
    <div class="welcome">
      <Row leading={<Icon name="lessons" />} title={t.welcome} detail={t.welcomeDetail} onPress={accept} />
      <Button icon="cross" iconOnly label={t.notNow} onPress={() => changeSetting({ welcomed: true })} />
    </div>
  );
}
