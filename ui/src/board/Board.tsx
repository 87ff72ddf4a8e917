import "./board.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { mediaSignal } from "../base/device";
import type { Piece, Side, Station } from "../generated/backend";
import { classes } from "../widgets/classes";
import { BoardMap } from "./BoardMap";
import { type Geometry, layOut, type Ranks, type Size, WHOLE_BOARD } from "./geometry";
import { type BoardInput, useBoardInput } from "./input";
import { type Mark, StationCell } from "./StationCell";

/** Below this height, a whole board upright would have rows too thin to touch. */
const SIDEWAYS_BELOW_PX = 480;
/** As `table.css` decides it. */
const isLandscape = mediaSignal("(min-aspect-ratio: 9/8)");

interface BoardProps {
  pieces: (Piece & { station: Station })[];
  near: Side;
  ranks?: Ranks | undefined;
  marks?: Map<Station, Mark>;
  /** Where a lesson wants the player to go. */
  target?: Station | undefined;
  /** Where the last move began and ended. */
  trail?: Station[] | undefined;
  /** The far army reads upright from the far side. */
  faceToFace?: boolean | undefined;
  /** Without it, the board is a picture. */
  input?: BoardInput | undefined;
  label: string;
  overlay?: (geometry: Geometry) => ComponentChildren;
}

/** Draws pieces and marks in the room that it is given, and reports touches. It knows no rules. */
export function Board(props: BoardProps): JSX.Element {
  const { near, ranks = WHOLE_BOARD, faceToFace } = props;
  const frame = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Size>();

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setRoom(entry?.contentRect));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  const geometry = useMemo(() => {
    if (!room?.height) return undefined;
    const isSideways = isLandscape.value && ranks === WHOLE_BOARD && !faceToFace && room.height < SIDEWAYS_BELOW_PX;
    return layOut(room, near, ranks, isSideways);
  }, [room, near, ranks, faceToFace, isLandscape.value]);

  return (
    <div ref={frame} class="board-room">
      {geometry && <Surface {...props} geometry={geometry} />}
    </div>
  );
}

function Surface(props: BoardProps & { geometry: Geometry }): JSX.Element {
  const { pieces, near, marks, target, trail, faceToFace, input, label, overlay, geometry } = props;
  const { cell, rows, isSideways } = geometry;
  const map = useMemo(() => <BoardMap geometry={geometry} />, [geometry]);
  const { handlers, focused } = useBoardInput(geometry, input);
  const pieceAt = new Map(pieces.map((piece) => [piece.station, piece]));

  // Keyed by place, so that the keyboard's focus survives a turn of the board.
  const drawStation = (station: Station, column: number): JSX.Element => (
    <StationCell
      key={column}
      station={station}
      geometry={geometry}
      side={pieceAt.get(station)?.side}
      kind={pieceAt.get(station)?.kind}
      mark={marks?.get(station)}
      isSelected={station === input?.selected}
      isTarget={station === target}
      isOnTrail={trail?.includes(station) ?? false}
      isArrival={station === trail?.[1]}
      tabIndex={input && (station === focused ? 0 : -1)}
    />
  );

  return (
    <div
      class={classes("board", isSideways && "sideways", faceToFace && `facing-${near}`)}
      role={input ? "grid" : "img"}
      aria-label={label}
      style={{
        width: `${geometry.width}px`,
        height: `${geometry.height}px`,
        "--cell-width": `${cell.width}px`,
        "--cell-height": `${cell.height}px`,
      }}
      {...(input && handlers)}
    >
      {map}
      {rows.map((row, index) => (
        <div key={index} role={input && "row"}>
          {row.map(drawStation)}
        </div>
      ))}
      <div class="overlay" aria-hidden="true">
        {overlay?.(geometry)}
      </div>
    </div>
  );
}
