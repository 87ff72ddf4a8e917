import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { currentView, update } from "../base/backend";
import { cue } from "../base/feedback";
import { startAt } from "../base/navigation";
import { Tile } from "../board/Tile";
import type { GameView, Outcome } from "../generated/backend";
import { formatNumber, t } from "../i18n";
import { describeOutcome, describeResult } from "../i18n/describe";
import { Button } from "../widgets/Button";
import { Sheet } from "../widgets/Sheet";

interface ResultProps {
  game: GameView;
  outcome: Outcome;
  onRematch: () => void;
  onUndo: () => unknown;
  onClose: () => void;
}

const CONFETTI = 18;

export function Result({ game, outcome, onRematch, onUndo, onClose }: ResultProps): JSX.Element {
  const isVictory = (game.ownSide ?? outcome.winner) === outcome.winner;
  useEffect(() => {
    cue(isVictory ? "victory" : "defeat");
    if (game.isResultUnseen) void update("see_result", { game: game.id });
  }, []);
  const review = (): void => startAt({ screen: "history" }, { screen: "replay", game: game.id, review: true });

  return (
    <Sheet title={game.ownSide ? (isVictory ? t.youWon : t.youLost) : describeResult(game)} onClose={onClose}>
      <div class="result">
        <div class="laurels">
          {isVictory &&
            Array.from({ length: CONFETTI }, (_, index) => (
              <i
                key={index}
                style={{ rotate: `${(index * 360) / CONFETTI}deg`, animationDelay: `${(index % 4) * 70}ms` }}
              />
            ))}
          <Tile side={outcome.winner} kind="flag" />
        </div>
        <p>{describeOutcome(outcome)}</p>
        {game.points > 0 && (
          <p class="earned">
            <strong>+{game.points}</strong>
            <small>{t.pointsInAll(formatNumber(currentView().points))}</small>
          </p>
        )}
      </div>
      <Button primary icon="again" label={t.rematch} onPress={onRematch} />
      <div class="button-row">
        <Button icon="home" label={t.home} onPress={() => startAt()} />
        <Button icon="review" label={t.review} onPress={review} />
        {game.actions.undo && <Button icon="undo" label={t.undo} onPress={onUndo} />}
      </div>
    </Sheet>
  );
}
