import type { JSX } from "preact";
import { type Fight, type Kind, MAP, type Side, type Station } from "../generated/backend";
import { t } from "../i18n";
import { classes } from "../widgets/classes";
import { Icon, type IconName } from "../widgets/Icon";
import type { Geometry } from "./geometry";
import { Tile } from "./Tile";

export type Mark = Fight | "destination" | "threatened" | "fault";

const BADGES: Record<Exclude<Mark, "destination">, IconName> = {
  attackerWins: "check",
  bothFall: "equal",
  defenderWins: "cross",
  threatened: "alert",
  fault: "alert",
};

const GROUND = new Map([
  ...MAP.rails.flat().map((station) => [station, "rail"] as const),
  ...MAP.camps.map((station) => [station, "camp"] as const),
  ...MAP.headquarters.map((station) => [station, "headquarters"] as const),
]);

export function Badge({ mark }: { mark: keyof typeof BADGES }): JSX.Element {
  return (
    <span class={`badge ${mark}`}>
      <Icon name={BADGES[mark]} />
    </span>
  );
}

interface StationProps {
  station: Station;
  geometry: Geometry;
  side: Side | undefined;
  kind: Kind | undefined;
  mark: Mark | undefined;
  isSelected: boolean;
  isTarget: boolean;
  isOnTrail: boolean;
  isArrival: boolean;
  /** None on a board that is only a picture. */
  tabIndex: number | undefined;
}

/**
 * A touch changes few of the 60 stations, and only those are drawn again: a component that reads a signal, as this reads
 * its words, is skipped while its props stay the same. So they are all plain values.
 */
export function StationCell(props: StationProps): JSX.Element {
  const { station, geometry, side, kind, mark, isSelected, isTarget, isOnTrail, isArrival, tabIndex } = props;
  const piece = side && kind && { side, kind };
  const { x, y } = geometry.centre(station);
  const ground = GROUND.get(station);
  const { ground: grounds, marks } = t;
  const words = [
    station,
    piece && t.piece(piece),
    ground && grounds[ground],
    mark && marks[mark],
    isTarget && marks.target,
  ];
  return (
    <div
      data-station={station}
      class={classes(
        "station",
        ground,
        mark,
        isSelected && "selected",
        isTarget && "target",
        isOnTrail && "trail",
        isArrival && "arrival",
      )}
      style={{ left: `${x - geometry.cell.width / 2}px`, top: `${y - geometry.cell.height / 2}px` }}
      {...(tabIndex !== undefined && {
        role: "gridcell",
        tabIndex,
        "aria-selected": isSelected,
        "aria-label": words.filter(Boolean).join(", "),
      })}
    >
      {piece && <Tile side={piece.side} kind={piece.kind} />}
      {mark && mark !== "destination" && <Badge mark={mark} />}
    </div>
  );
}
