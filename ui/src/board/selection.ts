import { useRef } from "preact/hooks";
import { reasonOf } from "../base/backend";
import { nextPaint, useRedraw } from "../base/hooks";
import type { BoardView, IllegalMove, Move, MoveView, PieceView, Station } from "../generated/backend";
import { t } from "../i18n";
import type { BoardInput } from "./input";

export interface Selection {
  piece: PieceView | undefined;
  input: BoardInput;
  /** The selected piece's name, or why the last touch did nothing. */
  remark: string | undefined;
  /** A move that is drawn while the backend is still saving it. */
  sent: MoveView | undefined;
  /** The move that was last made by dragging. */
  dragged: Move | undefined;
}

interface Choice {
  station?: Station;
  remark?: string;
  sent?: MoveView;
}

/**
 * Turns chosen stations into moves. The backend has said where each piece may go, and why not.
 * Without `play`, it is not the player's turn and a touch only names the piece.
 */
export function useSelection(board: BoardView, play: ((move: Move) => Promise<void>) | undefined): Selection {
  // In a ref, so that a new position drops the choice without being drawn a second time.
  const held = useRef<Choice & { position: string }>({ position: board.position });
  if (held.current.position !== board.position) held.current = { position: board.position };
  const dragged = useRef<Move | undefined>(undefined);
  const redraw = useRedraw();
  const set = (choice: Choice): void => {
    if (held.current.position !== board.position) return;
    held.current = { position: board.position, ...choice };
    redraw();
  };

  const { station: chosen, remark, sent } = held.current;
  const pieceAt = (station: Station | undefined): PieceView | undefined =>
    board.pieces.find((piece) => piece.station === station);
  const selected = play && pieceAt(chosen);
  const destinations = selected?.destinations.map(({ to }) => to) ?? [];
  const explain = (piece: PieceView, reason: IllegalMove): string => t.about(t.piece(piece), t.illegal[reason]);

  const send = async (mover: PieceView, to: Station, byDrag: boolean): Promise<void> => {
    const [from, destination] = [mover.station, mover.destinations.find((other) => other.to === to)];
    dragged.current = byDrag ? from + to : undefined;
    set({ remark, sent: destination && { ...destination, number: 0, from, mover, defender: pieceAt(to) ?? null } });
    let answer: Choice = {};
    try {
      // The move is seen first, so that neither the command nor its answer holds up that frame.
      await nextPaint();
      await play?.(from + to);
    } catch (thrown) {
      const reason = reasonOf(thrown);
      if (reason.type !== "illegalMove") throw thrown;
      answer = { remark: explain(mover, reason.reason) };
    } finally {
      set(answer);
    }
  };

  const onChoose = (station: Station, byDrag: boolean): Promise<void> | undefined => {
    if (sent) return undefined;
    const piece = pieceAt(station);
    // An unreachable station is sent too, since the refusal says why.
    if (selected && (byDrag || piece?.side !== selected.side)) return send(selected, station, byDrag);
    if (!piece || piece === selected) set({});
    else if (!play || piece.side !== board.turn) set({ remark: t.piece(piece) });
    else if (piece.refusal) set({ remark: explain(piece, piece.refusal) });
    else set({ station, remark: t.piece(piece) });
    return undefined;
  };

  // A touch on any piece is meant for that piece; only empty ground gives way to a neighbour.
  const wanted = [...destinations, ...board.pieces.map(({ station }) => station)];
  const input = { selected: selected?.station, wanted, onChoose };
  return { piece: selected, input, remark, sent, dragged: dragged.current };
}
