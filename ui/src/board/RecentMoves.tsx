import "./recent-moves.css";
import type { JSX } from "preact";
import { Badge } from "./Board";
import { Tile } from "./Tile";
import type { BoardView } from "../generated/backend";

/** For the eye only: a screen reader is told each move as it happens. */
export function RecentMoves({ board }: { board: BoardView }): JSX.Element {
  return (
    <div class="card recent-moves" aria-hidden="true">
      {board.recentMoves.map(({ from, to, mover, defender, fight }, age) => (
        <div key={board.ply - age}>
          <small>{Math.ceil((board.ply - age) / 2)}</small>
          <Tile {...mover} />
          <span class="path">{`${from} – ${to}`}</span>
          {fight && <Badge mark={fight} />}
          {defender && <Tile {...defender} />}
        </div>
      ))}
    </div>
  );
}
