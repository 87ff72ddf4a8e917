import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { wakeAudio } from "../base/feedback";
import type { BoardView, Move, MoveView, PieceView, Side, Station } from "../generated/backend";
import { t } from "../i18n";
import { Arrow } from "./Arrow";
import { Board } from "./Board";
import { Motion, moverSurvives } from "./Motion";
import type { Selection } from "./selection";
import type { Mark } from "./StationCell";

export function destinationMarks(piece: PieceView | undefined): [Station, Mark][] {
  return piece?.destinations.map(({ to, fight }) => [to, fight ?? "destination"]) ?? [];
}

/** The board as the backend's answer will show it, given how the backend has said that the move ends. */
function anticipate(board: BoardView, move: MoveView): BoardView {
  const pieces = board.pieces.flatMap((piece) => {
    if (piece.station === move.from) return moverSurvives(move) ? { ...piece, station: move.to } : [];
    return piece.station !== move.to || move.fight === "defenderWins" ? piece : [];
  });
  return { ...board, ply: board.ply + 1, pieces, recentMoves: [move], threatened: [] };
}

interface GameBoardProps {
  board: BoardView;
  near: Side;
  selection: Selection;
  arrow?: Move | null | undefined;
  target?: Station | undefined;
  faceToFace?: boolean;
}

/** The board with a position on it. A step forward is animated; any other change is simply shown. */
export function GameBoard({ board: known, near, selection, arrow, target, faceToFace }: GameBoardProps): JSX.Element {
  const board = selection.sent ? anticipate(known, selection.sent) : known;
  // Starting audio takes long enough to delay a first touch.
  useEffect(() => void wakeAudio(), []);
  const shown = useRef({ ply: board.ply, isStep: false });
  if (shown.current.ply !== board.ply) shown.current = { ply: board.ply, isStep: board.ply === shown.current.ply + 1 };

  const [lastMove] = board.recentMoves;
  const marks = new Map<Station, Mark>([
    ...board.threatened.map((station): [Station, Mark] => [station, "threatened"]),
    ...destinationMarks(selection.piece),
  ]);
  return (
    <Board
      label={t.board}
      pieces={board.pieces}
      near={near}
      marks={marks}
      target={target}
      trail={lastMove ? [lastMove.from, lastMove.to] : undefined}
      faceToFace={faceToFace}
      input={selection.input}
      overlay={(geometry) => (
        <>
          {shown.current.isStep && lastMove && (
            <Motion
              key={board.ply}
              move={lastMove}
              wasDragged={selection.dragged === lastMove.from + lastMove.to}
              geometry={geometry}
            />
          )}
          {arrow && <Arrow move={arrow} geometry={geometry} />}
        </>
      )}
    />
  );
}
