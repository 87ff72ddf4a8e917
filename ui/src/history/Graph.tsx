import type { JSX } from "preact";
import { polyline } from "../board/geometry";
import type { Note } from "../generated/backend";
import { t } from "../i18n";

interface GraphProps {
  notes: Note[];
  plies: number;
  ply: number;
  onSeek: (ply: number) => void;
}

/** Red's winning chances over the game, and the slider that scrubs through it. */
export function Graph({ notes, plies, ply, onSeek }: GraphProps): JSX.Element {
  const across = (at: number): number => (100 * at) / Math.max(plies, 1);
  const slices = notes.map((note) => {
    const [left, right] = [across(note.ply), across(note.ply + 1)];
    const corners = [
      [left, 100],
      [left, 100 - note.chanceBefore],
      [right, 100 - note.chanceAfter],
      [right, 100],
    ] as const;
    return polyline(corners.map(([x, y]) => ({ x, y })));
  });
  return (
    <div class={notes.length > 0 ? "graph black" : "graph"}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={t.winningChances}>
        <path class="chances" d={slices.join("")} />
        <path class="even" d="M0 50H100" />
      </svg>
      {notes.map(
        ({ ply, slip, chanceAfter }) =>
          slip && (
            <i key={ply} class={slip} style={{ left: `${across(ply + 1)}%`, bottom: `${10 + chanceAfter * 0.8}%` }} />
          ),
      )}
      <b style={{ left: `${across(ply)}%` }} />
      <input
        type="range"
        aria-label={t.moveSlider}
        max={plies}
        value={ply}
        onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
