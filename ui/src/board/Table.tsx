import "./table.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../widgets/classes";
import { Title } from "../widgets/Page";

interface TableProps {
  title: string;
  /** Names the layout in `table.css`. */
  variant: "game" | "facing" | "arrange" | "exercise" | "replay";
  /** How many moves the board shows. */
  ply?: number;
  board: ComponentChildren;
  /** Above the board on a phone; at the top of the side panel where there is one. */
  above?: ComponentChildren;
  children: ComponentChildren;
}

/** A screen built around a board, which takes all the room that the fixed-height parts leave. */
export function Table({ title, variant, ply, board, above, children }: TableProps): JSX.Element {
  return (
    <main class={`table table-${variant}`} data-ply={ply}>
      <div class="above">
        <Title text={title} hidden={variant !== "arrange" && variant !== "exercise"} />
        {above}
      </div>
      {board}
      <div class="below">{children}</div>
    </main>
  );
}

const SMALLEST_TEXT_PX = 10;
const SHRINK_STEP_PX = 1.5;

function shrinkToFit(line: HTMLElement, height: number): void {
  if (line.style.fontSize) line.style.removeProperty("font-size");
  if (line.offsetHeight <= height) return;
  let size = parseFloat(getComputedStyle(line).fontSize);
  while (line.offsetHeight > height && size > SMALLEST_TEXT_PX) {
    size = Math.max(size - SHRINK_STEP_PX, SMALLEST_TEXT_PX);
    line.style.fontSize = `${size}px`;
  }
}

/** A line of fixed height, so that the board never moves. Long text shrinks rather than being cut. */
export function Status({
  text,
  tone,
  silent,
}: {
  text: string;
  tone?: "good" | "problem" | undefined;
  silent?: boolean;
}): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [frame, line] = [box.current, box.current?.querySelector("p")];
    if (!frame || !line) return undefined;
    line.style.removeProperty("font-size");
    // An observer runs after the browser's own layout, so a text that fits is laid out only once.
    const observer = new ResizeObserver(() => shrinkToFit(line, frame.clientHeight));
    observer.observe(frame);
    return () => observer.disconnect();
  }, [text]);
  return (
    <div ref={box} class={classes("status", tone)} role={silent ? undefined : "status"}>
      <p>{text}</p>
    </div>
  );
}

export function Actions({ onUse, children }: { onUse?: () => void; children: ComponentChildren }): JSX.Element {
  return (
    <div class="actions" onClick={onUse}>
      {children}
    </div>
  );
}
