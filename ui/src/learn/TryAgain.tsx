import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { leaveScreen } from "../base/navigation";
import { t } from "../i18n";
import { ExerciseTable } from "./ExerciseTable";

/** A game's blunders, one after another, as puzzles. */
export function TryAgain({ game, plies }: { game: number; plies: number[] }): JSX.Element {
  const [index, setIndex] = useState(0);
  const isLast = index + 1 >= plies.length;
  return (
    <ExerciseTable
      key={index}
      exercise={{ type: "blunder", game, ply: plies[index] ?? 0 }}
      title={t.tryAgain}
      above={<progress class="steps" aria-label={t.tryAgain} value={index + 1} max={plies.length} />}
      task={({ board }) => t.about(t.sideToMove(t.sides[board.turn]), t.findBetter)}
      wrong={t.notBest}
      nextLabel={isLast ? t.done : t.next}
      onNext={isLast ? leaveScreen : () => setIndex(index + 1)}
    />
  );
}
