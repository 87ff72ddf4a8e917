import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { cue } from "../base/feedback";
import type { Edit, SetupView, Side, Station } from "../generated/backend";
import { t } from "../i18n";
import { describeFault, describeFaults } from "../i18n/describe";
import { Board } from "./Board";
import { OWN_HALF } from "./geometry";
import type { BoardInput } from "./input";
import type { Mark } from "./StationCell";

export interface Swapping {
  input: BoardInput;
  /** The selected piece's name, or else what is misplaced. */
  remark: string | undefined;
}

/** Two chosen pieces make a swap. */
export function useSwapping(setup: SetupView | undefined, edit: (edit: Edit) => Promise<void>): Swapping {
  const [selected, select] = useState<Station>();
  const pieces = setup?.pieces ?? [];
  const onChoose = (station: Station): Promise<void> | undefined => {
    const isOther = station !== selected && pieces.some((piece) => piece.station === station);
    select(isOther && !selected ? station : undefined);
    if (!isOther || !selected) return undefined;
    return edit({ type: "swap", first: selected, second: station }).then(() => cue("move"));
  };

  const kind = pieces.find((piece) => piece.station === selected)?.kind;
  const faults = setup?.faults ?? [];
  const ownFault = faults.find((fault) => "station" in fault && fault.station === selected);
  return {
    input: { selected, wanted: pieces.map(({ station }) => station), onChoose },
    remark: kind
      ? t.about(t.kinds[kind], ownFault ? describeFault(ownFault) : t.swapWith)
      : describeFaults(faults) || undefined,
  };
}

interface SetupBoardProps {
  setup: SetupView | undefined;
  side: Side;
  input?: BoardInput;
}

/** One army as its owner sees it. */
export function SetupBoard({ setup, side, input }: SetupBoardProps): JSX.Element {
  const misplaced = setup?.faults.flatMap((fault): [Station, Mark][] =>
    "station" in fault ? [[fault.station, "fault"]] : [],
  );
  return (
    <Board
      label={t.formation}
      pieces={setup?.pieces.map((piece) => ({ ...piece, side })) ?? []}
      near="red"
      ranks={OWN_HALF}
      marks={new Map(misplaced)}
      input={input}
    />
  );
}
