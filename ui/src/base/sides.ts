import type { Side } from "../generated/backend";

export function opponentOf(side: Side): Side {
  return side === "red" ? "black" : "red";
}
