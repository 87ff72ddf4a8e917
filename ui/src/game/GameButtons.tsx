import type { JSX } from "preact";
import { startAt } from "../base/navigation";
import type { GameView, Side } from "../generated/backend";
import { t } from "../i18n";
import { Button } from "../widgets/Button";
import type { GameSheet } from "./GameSheets";

interface GameButtonsProps {
  game: GameView;
  /** Whose buttons these are. */
  side: Side;
  setSheet: (sheet: GameSheet) => void;
  onUndo: () => unknown;
  onHint: () => unknown;
}

export function GameButtons({ game, side, setSheet, onUndo, onHint }: GameButtonsProps): JSX.Element {
  const { actions, outcome } = game;
  return (
    <>
      <Button icon="home" label={t.home} onPress={() => startAt()} />
      {"undo" in actions && <Button icon="undo" label={t.undo} disabled={!actions.undo} onPress={onUndo} />}
      {"hint" in actions && !outcome && <Button icon="hint" label={t.hint} disabled={!actions.hint} onPress={onHint} />}
      {outcome ? (
        <Button icon="trophy" label={t.result} onPress={() => setSheet(undefined)} />
      ) : game.stuck ? (
        <Button icon="again" label={t.stuck} onPress={() => setSheet("stuck")} />
      ) : (
        <Button
          icon="flag"
          label={t.resign}
          disabled={!actions.resign || side !== game.seat}
          onPress={() => setSheet("resign")}
        />
      )}
      <Button icon="more" label={t.more} onPress={() => setSheet("more")} />
    </>
  );
}
