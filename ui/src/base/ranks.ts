import { ARMY, type Kind } from "../generated/backend";

const NUMBERS = new Map(ARMY.map(({ kind, number }) => [kind, number]));

export function numberOf(kind: Kind): number | null {
  return NUMBERS.get(kind) ?? null;
}
