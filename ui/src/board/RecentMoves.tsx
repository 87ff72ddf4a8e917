import "./recent-moves.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { BoardView } from "../generated/backend";
import { Badge } from "./StationCell";
import { Tile } from "./Tile";

const tallSidePanel = matchMedia("(min-aspect-ratio: 9/8) and (min-height: 600px)");
const hasRoom = signal(tallSidePanel.matches);
tallSidePanel.addEventListener("change", () => (hasRoom.value = tallSidePanel.matches));

/** For the eye only: a screen reader is told each move as it happens. */
export function RecentMoves({ board }: { board: BoardView }): JSX.Element | null {
  if (!hasRoom.value) return null;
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
