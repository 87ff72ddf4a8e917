import { useState } from "preact/hooks";
import { reasonOf } from "../app/backend";
import { useExclusive } from "../app/hooks";
import type { BoardView, IllegalMove, Move, PieceView, Station } from "../generated/backend";
import { t } from "../i18n";
import type { BoardInput } from "./input";

export interface Selection {
  piece: PieceView | undefined;
  input: BoardInput;
  /** The selected piece's name, or why the last touch did nothing. */
  remark: string | undefined;
  /** The move that was last made by dragging. */
  dragged: Move | undefined;
}

/**
 * Turns chosen stations into moves. The backend has said where each piece may go, and why not.
 * Without `play`, it is not the player's turn and a touch only names the piece.
 */
export function useSelection(board: BoardView, play: ((move: Move) => Promise<void>) | undefined): Selection {
  const [stored, store] = useState<{ position: string; station?: Station; remark?: string }>();
  const [dragged, setDragged] = useState<Move>();
  const exclusive = useExclusive();
  const state = stored?.position === board.position ? stored : undefined;
  const set = (next: { station?: Station; remark?: string }): void => store({ position: board.position, ...next });

  const pieceAt = (station: Station | undefined): PieceView | undefined =>
    board.pieces.find((piece) => piece.station === station);
  const selected = play && pieceAt(state?.station);
  const destinations = selected?.destinations.map(({ to }) => to) ?? [];
  const explain = (piece: PieceView, reason: IllegalMove): string => t.about(t.piece(piece), t.illegal[reason]);

  const send = async (piece: PieceView, to: Station, byDrag: boolean): Promise<void> => {
    setDragged(byDrag ? piece.station + to : undefined);
    if (!byDrag) set({});
    try {
      await play?.(piece.station + to);
      set({});
    } catch (thrown) {
      const reason = reasonOf(thrown);
      if (reason.type !== "illegalMove") throw thrown;
      set({ remark: explain(piece, reason.reason) });
    }
  };

  const onChoose = (station: Station, byDrag: boolean): Promise<void> | undefined => {
    const piece = pieceAt(station);
    // An unreachable station is sent too, since the refusal says why.
    if (selected && (byDrag || piece?.side !== selected.side)) return exclusive(() => send(selected, station, byDrag));
    if (!piece || piece === selected) set({});
    else if (!play || piece.side !== board.turn) set({ remark: t.piece(piece) });
    else if (piece.refusal) set({ remark: explain(piece, piece.refusal) });
    else set({ station, remark: t.piece(piece) });
    return undefined;
  };

  // A touch on any piece is meant for that piece; only empty ground gives way to a neighbour.
  const wanted = [...destinations, ...board.pieces.map(({ station }) => station)];
  return { piece: selected, input: { selected: selected?.station, wanted, onChoose }, remark: state?.remark, dragged };
}
