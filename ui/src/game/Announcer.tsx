import type { JSX } from "preact";
import { useSettled } from "../base/hooks";

/** Even unseen text is laid out, which a touch's own frame has no time for. */
const AFTER_THE_FRAME_MS = 120;

/** Tells a screen reader each move, and what a touch found. */
export function Announcer({ move, remark }: { move: string; remark: string }): JSX.Element {
  const settledRemark = useSettled(remark, AFTER_THE_FRAME_MS);
  return (
    <div class="visually-hidden" role="log">
      <p key={move}>{move}</p>
      <p key={settledRemark}>{settledRemark}</p>
    </div>
  );
}
