import type { JSX } from "preact";
import { Arrange } from "../arrange/Arrange";
import { Formations } from "../arrange/Formations";
import { Handover } from "../arrange/Handover";
import { NewGame } from "../arrange/NewGame";
import type { Route } from "../base/navigation";
import { GameScreen } from "../game/GameScreen";
import { History } from "../history/History";
import { ReplayScreen } from "../history/ReplayScreen";
import { Help } from "../learn/Help";
import { Lessons, LessonScreen } from "../learn/Lessons";
import { Puzzles, PuzzleScreen } from "../learn/Puzzles";
import { TryAgain } from "../learn/TryAgain";
import { Leaderboard } from "../ranking/Leaderboard";
import { About, Licences } from "../settings/About";
import { SettingsScreen } from "../settings/SettingsScreen";

/** The keys give each lesson, puzzle or draft a fresh screen. */
export function screenFor(route: Route): JSX.Element {
  switch (route.screen) {
    case "newGame":
      return <NewGame />;
    case "arrange":
      return <Arrange key={route.owner} owner={route.owner} />;
    case "formations":
      return <Formations owner={route.owner} />;
    case "handover":
      return <Handover />;
    case "game":
      return <GameScreen />;
    case "help":
      return <Help />;
    case "lessons":
      return <Lessons />;
    case "lesson":
      return <LessonScreen key={route.lesson} lesson={route.lesson} />;
    case "puzzles":
      return <Puzzles />;
    case "puzzle":
      return <PuzzleScreen key={route.index} index={route.index} />;
    case "history":
      return <History />;
    case "replay":
      return <ReplayScreen key={route.game} route={route} />;
    case "tryAgain":
      return <TryAgain game={route.game} plies={route.plies} />;
    case "leaderboard":
      return <Leaderboard />;
    case "settings":
      return <SettingsScreen />;
    case "about":
      return <About />;
    case "licences":
      return <Licences />;
  }
}
