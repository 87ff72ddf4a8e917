// Who played a stored game, and when.
import type { GameSummary, Mode } from "../generated/backend";
import { formatDate } from "../i18n";
import { nameSide } from "../i18n/describe";

/** Keeps a right-to-left name from reordering the line around it. */
const isolated = (text: string): string => `\u2068${text}\u2069`;

export function describeSides(mode: Mode): string {
  return `${isolated(nameSide(mode, "red"))} – ${isolated(nameSide(mode, "black"))}`;
}

/** Only an imported game has names that its kind does not tell. */
export function namesOf(mode: Mode): string | undefined {
  return mode.type === "imported" && (mode.red ?? mode.black) ? describeSides(mode) : undefined;
}

/** An imported game has the date that its record gives, or none. */
export function dateOf({ mode, startedAt }: GameSummary): string | undefined {
  if (mode.type !== "imported") return formatDate(startedAt);
  if (!mode.date || !/[^?.\s]/.test(mode.date)) return undefined;
  const [year = 0, month = 0, day = 0] = /^\d{4}\D\d\d?\D\d\d?$/.test(mode.date)
    ? mode.date.split(/\D/).map(Number)
    : [];
  const date = new Date(year, month - 1, day);
  const isReal = date.getFullYear() === year && date.getMonth() === month - 1;
  return isReal ? formatDate(date.getTime() / 1000) : isolated(mode.date);
}
