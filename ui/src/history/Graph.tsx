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

/** Red's winning chances over the game, blank where it is not reviewed, and the slider that scrubs through it. */
export function Graph({ notes, plies, ply, onSeek }: GraphProps): JSX.Element {
  const across = (at: number): number => (100 * at) / Math.max(plies, 1);
  const slice = (at: number, before: number, after: number): string =>
    polyline([
      { x: across(at), y: 100 },
      { x: across(at), y: 100 - before },
      { x: across(at + 1), y: 100 - after },
      { x: across(at + 1), y: 100 },
    ]);
  return (
    <div class="graph">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={t.winningChances}>
        <path class="reviewed" d={notes.map((note) => slice(note.ply, 100, 100)).join("")} />
        <path class="chances" d={notes.map((note) => slice(note.ply, note.chanceBefore, note.chanceAfter)).join("")} />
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
