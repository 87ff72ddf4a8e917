import type { JSX } from "preact";
import { startAt } from "../app/navigation";
import type { GameView } from "../generated/backend";
import { t } from "../i18n";
import { Button } from "../widgets/Button";
import type { GameSheet } from "./GameSheets";

interface GameButtonsProps {
  game: GameView;
  mayResign: boolean;
  setSheet: (sheet: GameSheet) => void;
  onUndo: () => unknown;
  onHint: () => unknown;
}

export function GameButtons({ game, mayResign, setSheet, onUndo, onHint }: GameButtonsProps): JSX.Element {
  const { mode, outcome } = game;
  return (
    <>
      <Button icon="home" label={t.home} onPress={() => startAt()} />
      {mode.type !== "ranked" && <Button icon="undo" label={t.undo} disabled={!game.canUndo} onPress={onUndo} />}
      {mode.type === "practice" && !outcome && (
        <Button icon="hint" label={t.hint} disabled={game.computerToMove} onPress={onHint} />
      )}
      {outcome ? (
        <Button icon="trophy" label={t.result} onPress={() => setSheet(undefined)} />
      ) : game.stuck ? (
        <Button icon="again" label={t.stuck} onPress={() => setSheet("stuck")} />
      ) : (
        <Button icon="flag" label={t.resign} disabled={!mayResign} onPress={() => setSheet("resign")} />
      )}
      <Button icon="more" label={t.more} onPress={() => setSheet("more")} />
    </>
  );
}
