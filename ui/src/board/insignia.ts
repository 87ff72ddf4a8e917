// Filled outlines on a 28 by 24 grid: chevrons, then diamonds, then stars as the rank rises.
import type { Kind } from "../generated/backend";

function star(x: number, y: number, radius: number): string {
  const corners = Array.from({ length: 10 }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / 5, index % 2 ? radius * 0.44 : radius];
    return `${(x + reach * Math.sin(angle)).toFixed(1)} ${(y - reach * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}z`;
}

const chevron = (y: number): string => `M14 ${y}l10 6.5v5l-10-6.5-10 6.5v-5z`;
const diamond = (x: number, width: number): string => `M${x} 3l${width} 9-${width} 9-${width}-9z`;

/** A leaf of the marshal's wreath, growing along the circle on the left (-1) or right (1). */
function leaf(degrees: number, side: number): string {
  const at = (angle: number, reach: number): string => {
    const radians = (angle * Math.PI) / 180;
    return `${(14 + side * reach * Math.sin(radians)).toFixed(1)} ${(11.5 + reach * Math.cos(radians)).toFixed(1)}`;
  };
  return `M${at(degrees, 10)}Q${at(degrees + 12, 14.5)} ${at(degrees + 36, 12.5)}Q${at(degrees + 26, 7.5)} ${at(degrees, 10)}`;
}

export const INSIGNIA: Record<Kind, string> = {
  marshal: star(14, 11, 8) + [0, 34, 68, 102].map((degrees) => leaf(degrees, -1) + leaf(degrees, 1)).join(""),
  general: star(14, 7, 6.8) + star(6.8, 17.5, 6.8) + star(21.2, 17.5, 6.8),
  majorGeneral: star(7, 12.5, 7.4) + star(21, 12.5, 7.4),
  brigadier: star(14, 13, 10),
  colonel: diamond(7.5, 6) + diamond(20.5, 6),
  major: diamond(14, 7),
  captain: chevron(2.5) + chevron(10),
  lieutenant: chevron(6),
  engineer: "M21 1l5.5 5.5-1.8 1.8-1.8-1.8-8 8 3 3-4 4Q10 25 3.5 23 2.5 17 6 13.7l4-4 3 3 8-8-1.8-1.9z",
  bomb: `M20 15a8.5 8.5 0 1 1-17 0 8.5 8.5 0 1 1 17 0M14.5 7.5l2.5-2.5 4.5 4.5-2.5 2.5z${star(23, 4.5, 4.5)}`,
  mine: "M1 19h26v3H1zM4.5 17.5a9.5 9 0 0 1 19 0zM12.7 3h2.6v7h-2.6zM3 8.2l2-1.8 4.5 5-2 1.8zM25 8.2l-4.5 5-2-1.8 4.5-5z",
  flag: "M4 1h2.6v22H4zM7.5 3q4-2.5 8.5-.3t9.5-.2l-3.5 6 3.5 5.5q-5 2.4-9.5.2t-8.5.3z",
};
