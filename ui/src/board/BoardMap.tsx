import type { JSX } from "preact";
import { MAP, type Station } from "../generated/backend";
import { type Geometry, type Point, polyline } from "./geometry";

const MOUNTAINS: [Station, Station][] = [
  ["b6", "b7"],
  ["d6", "d7"],
];

/** Roads, rails, camps, headquarters and mountains. Lines to stations that are not shown run off the edge. */
export function BoardMap({ geometry }: { geometry: Geometry }): JSX.Element {
  const { cell, centre, rows, width, height } = geometry;
  const stations = rows.flat();
  const unit = Math.min(cell.width, cell.height) / 40;
  const lines = (pairs: [Station, Station][]): string => pairs.map((pair) => polyline(pair.map(centre))).join("");
  const placed = ({ x, y }: Point): string => `translate(${x} ${y}) scale(${unit})`;
  const rails = lines(MAP.rails);
  const bandCentre = ([near, far]: [Station, Station]): Point => ({
    x: (centre(near).x + centre(far).x) / 2,
    y: (centre(near).y + centre(far).y) / 2,
  });
  const hasFront = MOUNTAINS.flat().every((station) => stations.includes(station));
  const isWhole = stations.includes("a1") && stations.includes("e12");
  const front = bandCentre(["c6", "c7"]);

  return (
    <svg class="map" width={width} height={height} aria-hidden="true">
      {hasFront && (
        <path
          class="front"
          stroke-width={20 * unit}
          d={geometry.isSideways ? `M${front.x} 0V${height}` : `M0 ${front.y}H${width}`}
        />
      )}
      <path class="road" stroke-width={1.3 * unit} d={lines(MAP.roads)} />
      <path class="rail-edge" stroke-width={8 * unit} d={rails} />
      <path class="rail" stroke-width={5.6 * unit} d={rails} />
      <path class="sleepers" stroke-width={5.6 * unit} stroke-dasharray={`${unit} ${4.5 * unit}`} d={rails} />
      {stations.map((station) => (
        <g key={station} transform={placed(centre(station))}>
          {MAP.camps.includes(station) ? (
            <>
              <circle class="camp" r="20.5" />
              <circle class="camp-ring" r="16.5" />
            </>
          ) : MAP.headquarters.includes(station) ? (
            <path class="headquarters" d="M0-21Q9-17 19-17.5V2Q19 14.5 0 21.5-19 14.5-19 2V-17.5Q-9-17 0-21z" />
          ) : (
            <rect class="post" x="-8" y="-6" width="16" height="12" rx="3.5" />
          )}
        </g>
      ))}
      {isWhole && <Coordinates geometry={geometry} size={8 * unit} />}
      {hasFront &&
        MOUNTAINS.map((pair) => (
          <g key={pair[0]} transform={`${placed(bandCentre(pair))} scale(${geometry.isSideways ? 0.55 : 1} 1)`}>
            <path class="mountain far" d="M-24 8-12-4-4 4 11-6 25 8z" />
            <path class="mountain" d="M-15 8-1-9 13 8z" />
            <path class="snow" d="M-1-9 3.5-3.5 1-4.5-1-2.5-3-4.5-5.5-3.5z" />
          </g>
        ))}
    </svg>
  );
}

/** Files and ranks, along the left and bottom edges. */
function Coordinates({ geometry, size }: { geometry: Geometry; size: number }): JSX.Element {
  const { rows, cell, centre, height, isSideways } = geometry;
  const label = (station: Station, isFile: boolean): string => (isFile ? station.charAt(0) : station.slice(1));
  return (
    <g class="coordinates" font-size={size}>
      {rows.map(([first = ""]) => (
        <text key={first} x={1.5} y={centre(first).y + size / 3}>
          {label(first, isSideways)}
        </text>
      ))}
      {rows.at(-1)?.map((station) => (
        <text key={station} x={centre(station).x + cell.width * 0.3} y={height - 1.5} text-anchor="middle">
          {label(station, !isSideways)}
        </text>
      ))}
    </g>
  );
}
