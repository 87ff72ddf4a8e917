import "./recent-moves.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Store, useStore } from "../app/store";
import type { BoardView } from "../generated/backend";
import { Badge } from "./StationCell";
import { Tile } from "./Tile";

const tallSidePanel = matchMedia("(min-aspect-ratio: 9/8) and (min-height: 600px)");
const hasRoom = new Store(tallSidePanel.matches);
tallSidePanel.addEventListener("change", () => hasRoom.set(tallSidePanel.matches));

/** For the eye only: a screen reader is told each move as it happens. */
export function RecentMoves({ board }: { board: BoardView }): JSX.Element | null {
  const isShown = useStore(hasRoom);
  return useMemo(() => (isShown ? draw(board) : null), [board, isShown]);
}

function draw(board: BoardView): JSX.Element {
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
