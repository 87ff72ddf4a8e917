import type { JSX } from "preact";
import type { BestResult } from "../generated/backend";
import { formatNumber, t } from "../i18n";
import { classes } from "../widgets/classes";

interface StandingProps {
  place: number;
  name: string;
  points: number;
  best: BestResult | null;
  isOwn: boolean;
  onPress: () => void;
}

/** One line of either leaderboard. */
export function Standing({ place, name, points, best, isOwn, onPress }: StandingProps): JSX.Element {
  return (
    <li>
      <button
        type="button"
        class={classes("button row standing", isOwn && "own")}
        aria-current={isOwn}
        onClick={onPress}
      >
        <span class="place">{formatNumber(place)}</span>
        <span class="row-text">
          <bdi>{name}</bdi>
          <small>{best ? t.bestResult(t.levels[best.level], best.moves) : t.noWinYet}</small>
        </span>
        <span class="score">{formatNumber(points)}</span>
      </button>
    </li>
  );
}
