import type { JSX } from "preact";
import { Badge } from "../board/Board";
import { Tile } from "../board/Tile";
import type { GameView } from "../generated/backend";

/** For the eye only: a screen reader is told each move as it happens. */
export function RecentMoves({ game }: { game: GameView }): JSX.Element {
  return (
    <div class="card recent-moves" aria-hidden="true">
      {game.recentMoves.map(({ from, to, mover, defender, fight }, age) => (
        <div key={game.plies - age}>
          <small>{Math.ceil((game.plies - age) / 2)}</small>
          <Tile {...mover} />
          <span>{`${from} – ${to}`}</span>
          {fight && <Badge mark={fight} />}
          {defender && <Tile {...defender} />}
        </div>
      ))}
    </div>
  );
}
