import { useEffect, useState } from "preact/hooks";
import { call, publish, reasonOf, update } from "../base/backend";
import { isVisible } from "../base/device";
import { pause } from "../base/hooks";
import { showTime } from "../board/Motion";
import type { GameView } from "../generated/backend";

/** A reply that came at once would be hard to follow. */
const BREATH_MS = 250;
const RETRY_MS = 1000;

/** Asks for the computer's move whenever it is due and the app is in sight. */
export function useComputerTurn(game: GameView): void {
  const visible = isVisible.value;
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    if (!game.computerToMove) return undefined;
    if (!visible) return void call("stop_thinking", {});

    let isCurrent = true;
    // It thinks while the player's move is still travelling, and its reply waits for that to land.
    const landed = pause(showTime(game.board) + BREATH_MS);
    void call("computer_move", {}).then(
      (view) => landed.then(() => publish(view)),
      async (thrown: unknown) => {
        // Stopped, or overtaken by a change: the fresh view says whether a move is still due.
        const isExpected = ["cancelled", "illegalMove"].includes(reasonOf(thrown).type);
        await pause(isExpected ? BREATH_MS : RETRY_MS);
        if (!isCurrent) return;
        await update("view", {});
        setAttempt(attempt + 1);
        if (!isExpected) throw thrown;
      },
    );
    return () => {
      isCurrent = false;
    };
  }, [game.id, game.plies, game.computerToMove, visible, attempt]);
}
