import type { JSX } from "preact";
import type { Move } from "../generated/backend";
import { type Geometry, splitMove } from "./geometry";

export function Arrow({ move, geometry }: { move: Move; geometry: Geometry }): JSX.Element {
  const [from, to] = splitMove(move);
  const [start, end] = [geometry.centre(from), geometry.centre(to)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const unit = Math.min(geometry.cell.width, geometry.cell.height) / 10;
  const [tail, neck] = [2.5 * unit, length - 5 * unit];
  return (
    <svg class="arrow" data-move={move}>
      <path
        transform={`translate(${start.x} ${start.y}) rotate(${degrees})`}
        d={`M${tail} ${-unit}H${neck}V${-3 * unit}L${length - unit / 2} 0 ${neck} ${3 * unit}V${unit}H${tail}z`}
      />
    </svg>
  );
}
