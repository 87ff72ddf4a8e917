import "./tile.css";
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { currentView } from "../base/backend";
import { numberOf } from "../base/ranks";
import type { Face, Kind, Piece } from "../generated/backend";
import { shownLanguage } from "../i18n";
import { CHARACTERS } from "./characters";
import { INSIGNIA } from "./insignia";

export const currentFace = computed(
  (): Face => currentView().settings.face ?? (shownLanguage.value?.startsWith("zh") ? "characters" : "insignia"),
);

export function Insignia({ kind }: { kind: Kind }): JSX.Element {
  return (
    <svg class="insignia" viewBox="0 0 28 24">
      <path d={INSIGNIA[kind]} />
    </svg>
  );
}

/** Whatever holds a tile names it for screen readers, and sizes it with `--tile-width` and `--tile-height`. */
export function Tile({ side, kind, face = currentFace.value }: Piece & { face?: Face }): JSX.Element {
  const number = numberOf(kind);
  const script = shownLanguage.value === "zh-Hant" ? 1 : 0;
  return (
    <span class={`tile ${side} ${kind} face-${face}`} aria-hidden="true">
      {number && <b>{number}</b>}
      {face === "insignia" ? <Insignia kind={kind} /> : <span class="characters">{CHARACTERS[kind][script]}</span>}
    </span>
  );
}
