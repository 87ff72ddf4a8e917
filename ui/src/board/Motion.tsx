import "./motion.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { prefersStillness } from "../base/device";
import { cue, type Cue } from "../base/feedback";
import type { BoardView, MoveView } from "../generated/backend";
import type { Geometry, Point } from "./geometry";
import { Tile } from "./Tile";

const FIGHT_MS = 480;

function travelTime({ route }: MoveView): number {
  return prefersStillness() ? 0 : Math.min(130 + 35 * route.length, 520);
}

/** How long a board's last move takes to watch, fight included. */
export function showTime({ recentMoves: [move] }: BoardView): number {
  return move ? travelTime(move) + (move.fight ? FIGHT_MS : 0) : 0;
}

export function moverSurvives({ fight }: MoveView): boolean {
  return !fight || fight === "attackerWins";
}

function cueOf({ mover, defender, fight }: MoveView): Cue {
  if (!defender) return "move";
  if (defender.kind === "mine" && fight === "attackerWins") return "defuse";
  if (defender.kind === "mine" || defender.kind === "bomb" || mover.kind === "bomb") return "explosion";
  return fight === "defenderWins" ? "repulse" : "capture";
}

interface MotionProps {
  move: MoveView;
  /** A dragged piece has already arrived. */
  wasDragged: boolean;
  geometry: Geometry;
}

/**
 * Plays one move over a board that already shows its result. A piece that survives travels itself, and stand-ins play
 * those that fall: each animation delays the move's first frame.
 */
export function Motion({ move, wasDragged, geometry }: MotionProps): JSX.Element | null {
  const layer = useRef<HTMLDivElement>(null);
  const [isOver, setOver] = useState(prefersStillness);
  const travel = wasDragged ? 0 : travelTime(move);
  const end = geometry.centre(move.to);

  useLayoutEffect(() => {
    const offset = ({ x, y }: Point): Keyframe => ({ translate: `${x - end.x}px ${y - end.y}px` });
    const traveller = moverSurvives(move) ? `[data-station=${move.to}] .tile` : ".motion .mover";
    const journey = layer.current
      ?.closest(".board")
      ?.querySelector(traveller)
      ?.animate(move.route.map(geometry.centre).map(offset), { duration: travel, easing: "ease-in-out" });
    const timers = [setTimeout(() => cue(cueOf(move)), travel), setTimeout(() => setOver(true), travel + FIGHT_MS)];
    return () => {
      journey?.cancel();
      timers.forEach(clearTimeout);
    };
  }, []);

  if (isOver) return null;
  return (
    <div
      ref={layer}
      class="motion"
      style={{ translate: `${end.x}px ${end.y}px`, "--travel": `${travel}ms`, "--fight": `${FIGHT_MS}ms` }}
    >
      {move.defender && move.fight !== "defenderWins" && (
        <div class="falls">
          <Tile {...move.defender} />
        </div>
      )}
      {!moverSurvives(move) && (
        <div class="mover falls">
          <Tile {...move.mover} />
        </div>
      )}
      {move.fight && <div class={`burst ${cueOf(move)}`} />}
    </div>
  );
}
