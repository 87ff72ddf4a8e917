import type { JSX } from "preact";
import { update } from "../base/backend";
import { useSettled } from "../base/hooks";
import { open } from "../base/navigation";
import { opponentOf } from "../base/sides";
import { showTime } from "../board/Motion";
import type { GameView } from "../generated/backend";
import { t } from "../i18n";
import { describeMode } from "../i18n/describe";
import { Button } from "../widgets/Button";
import { Confirm, Sheet } from "../widgets/Sheet";
import { useGameStarter } from "../widgets/starting";
import { Result } from "./Result";

/** With none, a finished game shows its result, until that has been seen. */
export type GameSheet = "more" | "resign" | "stuck" | "resultSeen" | undefined;

interface GameSheetsProps {
  game: GameView;
  sheet: GameSheet;
  setSheet: (sheet: GameSheet) => void;
  onUndo: () => unknown;
}

export function GameSheets({ game, sheet, setSheet, onUndo }: GameSheetsProps): JSX.Element | null {
  const { board, mode, outcome } = game;
  const { start } = useGameStarter();
  const hasSeenLastMove = useSettled(outcome !== null, outcome?.ending === "resignation" ? 0 : showTime(board));
  const close = (): void => setSheet(outcome ? "resultSeen" : undefined);
  // Neither needs asking: the game is over, or the players have just agreed to leave it.
  const rematch = (): void => start({ type: "rematch" }, true);

  if (sheet === "more") {
    return (
      <Sheet title={describeMode(mode)} onClose={close}>
        <Button icon="help" label={t.howToPlay} onPress={() => open({ screen: "help" })} />
        <Button icon="settings" label={t.settings} onPress={() => open({ screen: "settings" })} />
        {game.stuck && <Button icon="flag" label={t.resign} onPress={() => setSheet("resign")} />}
      </Sheet>
    );
  }
  if (outcome) {
    if (!hasSeenLastMove || sheet === "resultSeen") return null;
    return <Result game={game} outcome={outcome} onRematch={rematch} onUndo={onUndo} onClose={close} />;
  }
  if (sheet === "resign") {
    const text = t.resignDetail(t.sides[opponentOf(game.seat)]);
    return (
      <Confirm
        title={t.resignQuestion}
        text={text}
        action={t.resign}
        onConfirm={() => update("resign", {})}
        onClose={close}
      />
    );
  }
  if (sheet === "stuck" && game.stuck) {
    return (
      <Confirm
        title={t.stuckQuestion}
        text={t.stuckDetail}
        action={t.newGame}
        refusal={t.keepPlaying}
        onConfirm={rematch}
        onClose={close}
      />
    );
  }
  return null;
}
