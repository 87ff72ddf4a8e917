import type { Mode, Side } from "../generated/backend";

export function opponentOf(side: Side): Side {
  return side === "red" ? "black" : "red";
}

/** The side that the person plays against the computer. */
export function ownSide(mode: Mode): Side | undefined {
  return "side" in mode ? mode.side : undefined;
}
