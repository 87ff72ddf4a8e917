import "./recent-moves.css";
import type { JSX } from "preact";
import { mediaSignal } from "../base/device";
import type { BoardView } from "../generated/backend";
import { Badge } from "./StationCell";
import { Tile } from "./Tile";

const hasRoom = mediaSignal("(min-aspect-ratio: 9/8) and (min-height: 600px)");

/** For the eye only: a screen reader is told each move as it happens. */
export function RecentMoves({ board }: { board: BoardView }): JSX.Element | null {
  if (!hasRoom.value) return null;
  return (
    <div class="card recent-moves" aria-hidden="true">
      {board.recentMoves.map(({ number, from, to, mover, defender, fight }, age) => (
        <div key={board.ply - age}>
          <small>{number}</small>
          <Tile {...mover} />
          <span class="path">{`${from} – ${to}`}</span>
          {fight && <Badge mark={fight} />}
          {defender && <Tile {...defender} />}
        </div>
      ))}
    </div>
  );
}
