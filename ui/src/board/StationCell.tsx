import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Fight, MAP, type Piece, type Station } from "../generated/backend";
import { shownLanguage, t } from "../i18n";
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
  piece: Piece | undefined;
  mark: Mark | undefined;
  isSelected: boolean;
  isTarget: boolean;
  isOnTrail: boolean;
  /** None on a board that is only a picture. */
  tabIndex: number | undefined;
}

/** A touch changes few of the 60 stations, and only those are drawn again. */
export function StationCell(props: StationProps): JSX.Element {
  const { piece, ...plain } = props;
  return useMemo(() => draw(props), [piece?.side, piece?.kind, ...Object.values(plain), shownLanguage.value]);
}

function draw({
  station,
  geometry,
  piece,
  mark,
  isSelected,
  isTarget,
  isOnTrail,
  tabIndex,
}: StationProps): JSX.Element {
  const [{ x, y }, ground] = [geometry.centre(station), GROUND.get(station)];
  const words = [
    station,
    piece && t.piece(piece),
    ground && t.ground[ground],
    mark && t.marks[mark],
    isTarget && t.marks.target,
  ];
  return (
    <div
      data-station={station}
      class={classes("station", ground, mark, isSelected && "selected", isTarget && "target", isOnTrail && "trail")}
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
