import type { JSX } from "preact";
import { numberOf } from "../base/ranks";
import { Insignia } from "../board/Tile";
import { ARMY, type BoardView, type Side } from "../generated/backend";
import { t } from "../i18n";
import { classes } from "../widgets/classes";

interface ArmyBarProps {
  side: Side;
  name: string;
  board: BoardView;
  isToMove: boolean;
}

/** Who commands an army, whether it is their turn, and the pieces that they have lost. */
export function ArmyBar({ side, name, board, isToMove }: ArmyBarProps): JSX.Element {
  const losses = ARMY.map(({ kind }) => ({
    kind,
    count: board.fallen.filter((piece) => piece.side === side && piece.kind === kind).length,
  })).filter(({ count }) => count > 0);
  const spoken = losses.map(({ kind, count }) => `${t.kinds[kind]} ×${count}`).join(", ");

  return (
    <div class={classes("army", side, isToMove && "to-move")}>
      <span class="army-name">
        <bdi>{name}</bdi>
      </span>
      {losses.length > 0 && (
        <span class="fallen" role="img" aria-label={t.about(t.fallen, spoken)}>
          {losses.map(({ kind, count }) => (
            <span key={kind} class={`loss ${kind}`} style={{ "--count": count }}>
              {numberOf(kind) ? <b>{numberOf(kind)}</b> : <Insignia kind={kind} />}
            </span>
          ))}
        </span>
      )}
    </div>
  );
}
