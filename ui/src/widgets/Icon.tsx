import type { JSX } from "preact";

const RING = "M21 12a9 9 0 1 1-18 0a9 9 0 1 1 18 0";

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  back: "M20 12H4m7-7-7 7 7 7",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  home: "m3 11 9-8 9 8M5 10v10h5v-6h4v6h5V10",
  play: "M7 4v16l13-8z",
  computer: "M6 6h12v12H6zm4 4h4v4h-4zM9 3v3m6-3v3M9 18v3m6-3v3M3 9h3m-3 6h3m12-6h3m-3 6h3",
  person: "M16 8a4 4 0 1 1-8 0 4 4 0 1 1 8 0M4 21c0-8 16-8 16 0",
  people: "M12 8a3.5 3.5 0 1 1-7 0 3.5 3.5 0 1 1 7 0M2 20c0-7 13-7 13 0m1-15.5a3.5 3.5 0 0 1 0 7m2 3.5q4 1 4 5",
  lessons: "m2 9 10-5 10 5-10 5zm4 2v6q6 4 12 0v-6m4-2v6",
  puzzles: "M4 7h5a3 3 0 1 1 4 0h5v5a3 3 0 1 1 0 4v5H4v-5a2.5 2.5 0 1 0 0-4z",
  history: `${RING}M12 7v5l4 2`,
  help: `${RING}M9 9.5a3 3 0 1 1 4.5 2.5Q12 12.8 12 14m0 3.2v.1`,
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zm0 2H3q0 6 4.5 6M17 6h4q0 6-4.5 6M12 15v5m-4 0h8",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9m-3-10a2 2 0 1 1-4 0 2 2 0 1 1 4 0m-6 10a2 2 0 1 1-4 0 2 2 0 1 1 4 0",
  language: `${RING}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  undo: "M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-5",
  again: "M20 4v5h-5m5 0a8.5 8.5 0 1 0 .3 5",
  turn: "M8 20V4M4 8l4-4 4 4m4-4v16m-4-4 4 4 4-4",
  key: "M11 15a4 4 0 1 1-8 0 4 4 0 1 1 8 0m-1-3 10-9m-4 4 3 3",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 1 1 12 0c0 4-3 5-3 8zm1 4h4",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4m-3-3 3 3-3 3m0 4 3 3-3 3",
  mirror: "M12 3v18M8 7v10H2zm8 0v10h6z",
  bookmark: "M6 3h12v18l-6-5-6 5z",
  review: "M3 4v16h18M7 15l4-5 3 3 6-7",
  import: "M12 3v12m-5-5 5 5 5-5M4 17v4h16v-4",
  export: "M12 15V3M7 8l5-5 5 5M4 15v6h16v-6",
  copy: "M9 9h12v12H9zm-4 6H3V3h12v2",
  trash: "M4 7h16M9 7V3h6v4M6 7l1 14h10l1-14",
  edit: "m4 20 1-5L16 4l4 4L9 19z",
  more: "M5 12h.1M12 12h.1M19 12h.1",
  add: "M12 5v14M5 12h14",
  check: "m5 12.5 5 5L19 7",
  cross: "m6 6 12 12M18 6 6 18",
  equal: "M6 9h12M6 15h12",
  alert: "M12 5v9m0 5v.1",
  calendar: "M4 6h16v15H4zm0 5h16M8 3v5m8-5v5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
